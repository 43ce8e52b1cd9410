// Speech, by voices on this device only: the others would send the word to a server.
import { useEffect, useState } from "preact/hooks";

/** Apple's joke voices and robotic ones. Safari translates their names, but not their URIs. */
const novelty =
  /eloquence|\b(albert|bad ?news|bahh|bells|boing|bubbles|cellos|deranged|eddy|flo|fred|good ?news|grandma|grandpa|hysterical|jester|junior|kathy|organ|princess|ralph|reed|rocko|sandy|shelley|superstar|trinoids|whisper|wobble|zarvox)\b/i;

/** In milliseconds. */
const waits = { forList: 1500, afterCancel: 200, forStart: 4000 };

const allVoices = (): SpeechSynthesisVoice[] => window.speechSynthesis?.getVoices() ?? [];

/** Android writes `en_GB_#Latn`. A tag that is still not valid has no language. */
function localeOf(tag: string): Intl.Locale {
  try {
    return new Intl.Locale(tag.replace(/_?#.*/, "").replaceAll("_", "-"));
  } catch {
    return new Intl.Locale("zxx");
  }
}

/** The best by region: the list's, then the device's, then the language's main one. Novelty voices come last. */
export function localVoice(language: string): SpeechSynthesisVoice | undefined {
  const local = allVoices().filter(({ localService }) => localService);
  if (local.length === 0) return undefined;
  const wanted = localeOf(language);
  const regions = [wanted.region, localeOf(navigator.language).region, wanted.maximize().region].filter(Boolean);
  const rank = ({ name, voiceURI, lang }: SpeechSynthesisVoice): number => {
    const place = [...regions, localeOf(lang).region].indexOf(localeOf(lang).region);
    return novelty.test(`${name} ${voiceURI}`) ? regions.length + 1 + place : place;
  };
  // WebKit calls every voice the default, so that only breaks a tie.
  return local
    .filter(({ lang }) => localeOf(lang).language === wanted.language)
    .sort((a, b) => rank(a) - rank(b) || Number(b.default) - Number(a.default))[0];
}

let listed: Promise<void> | undefined;

/** Browsers list their voices only after a while, and one that has none never says so. */
export function voicesListed(): Promise<void> {
  listed ??= new Promise((resolve) => {
    if (!window.speechSynthesis) return resolve();
    const look = (): void => void (allVoices().some(({ localService }) => localService) && resolve());
    speechSynthesis.addEventListener("voiceschanged", look);
    setTimeout(resolve, waits.forList);
    look();
  });
  return listed;
}

/** Undefined where there is no voice for the language, or none yet. */
export function useVoice(language: string): SpeechSynthesisVoice | undefined {
  const [voice, setVoice] = useState(() => localVoice(language));
  useEffect(() => {
    const look = (): void => setVoice(localVoice(language));
    look();
    window.speechSynthesis?.addEventListener("voiceschanged", look);
    return () => window.speechSynthesis?.removeEventListener("voiceschanged", look);
  }, [language]);
  return voice;
}

/** "blocked" is a browser that wants a press first, and "stalled" a voice that has neither begun nor failed. */
export type Speech = "speaking" | "done" | "blocked" | "stalled" | "failed";

/** Ends what is being said. */
let stop: (() => void) | undefined;

export const hush = (): void => stop?.();

/** Says the phrases with a pause between them, in place of anything that is being said. */
export function say(phrases: readonly string[], voice: SpeechSynthesisVoice, onChange?: (now: Speech) => void): void {
  const wasSpeaking = speechSynthesis.speaking;
  hush();
  let listener = onChange;
  const stalling = setTimeout(() => report("stalled"), waits.forStart);
  const report = (now: Speech): void => {
    clearTimeout(stalling);
    listener?.(now);
  };
  const start = (): void => {
    for (const [place, phrase] of phrases.entries()) {
      const utterance = Object.assign(new SpeechSynthesisUtterance(phrase), { voice, lang: voice.lang, rate: 0.85 });
      utterance.onstart = () => report("speaking");
      utterance.onend = () => report(place === phrases.length - 1 ? "done" : "speaking");
      utterance.onerror = ({ error }) =>
        report(error === "not-allowed" ? "blocked" : /canceled|interrupted/.test(error) ? "done" : "failed");
      speechSynthesis.speak(utterance);
    }
  };
  // Speech that follows a cancel at once can lose its start. Otherwise it must not wait: iOS speaks only on a press.
  const starting = wasSpeaking ? setTimeout(start, waits.afterCancel) : undefined;
  stop = () => {
    clearTimeout(starting);
    report("done");
    listener = stop = undefined;
    speechSynthesis.cancel();
  };
  if (!wasSpeaking) start();
}
