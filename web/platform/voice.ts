// Speech, by voices on this device only: the others would send the word to a server.
import { useEffect, useState } from "preact/hooks";

function localVoice(language: string): SpeechSynthesisVoice | undefined {
  const subtags = (tag: string): string[] => tag.toLowerCase().split(/[-_]/);
  const [code, region] = subtags(language);
  const voices = speechSynthesis
    .getVoices()
    .filter(({ localService, lang }) => localService && subtags(lang)[0] === code);
  const inRegion = (wanted?: string) => voices.find(({ lang }) => wanted && subtags(lang)[1] === wanted);
  return (
    inRegion(region) ?? voices.find((voice) => voice.default) ?? inRegion(subtags(navigator.language)[1]) ?? voices[0]
  );
}

/** Undefined where there is no voice for the language. Browsers list their voices only after a while. */
export function useVoice(language: string): SpeechSynthesisVoice | undefined {
  const [voice, setVoice] = useState<SpeechSynthesisVoice>();
  useEffect(() => {
    if (!window.speechSynthesis) return;
    const look = (): void => setVoice(localVoice(language));
    look();
    speechSynthesis.addEventListener("voiceschanged", look);
    return () => speechSynthesis.removeEventListener("voiceschanged", look);
  }, [language]);
  return voice;
}

export function say(words: readonly string[], voice: SpeechSynthesisVoice): void {
  speechSynthesis.cancel();
  speechSynthesis.speak(
    Object.assign(new SpeechSynthesisUtterance(words.join(", ")), { voice, lang: voice.lang, rate: 0.85 }),
  );
}
