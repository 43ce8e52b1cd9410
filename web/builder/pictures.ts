// Finds the emoji that everyday words name, at build time, in CLDR's names for them.
import { createRequire } from "node:module";
import { translatedTags } from "./translations.ts";

const require = createRequire(import.meta.url);

/** Later emoji are empty boxes on older Windows. */
const latestVersion = 12;

/** Of things. Flags are two letters on Windows, and most symbols and faces do not picture one word. */
const groups = ["Animals & Nature", "Food & Drink", "Objects", "Travel & Places", "Activities", "People & Body"];

/** In these languages a name of two words ends with its noun, as "red apple" does. In the others it begins with it. */
const nounComesLast = ["en", "de"];

const unfitForClass = "🖕🔫💣🗡🚬🍺🍻🍷🍸🍹🥂🥃🍾🍶🏩🎰⚰⚱👙";

/** Each would take a noun that it does not show: ⌛ is "hourglass done", and 🚓 would stand for any car. */
const misleading =
  "🚃🚋🚓🌑🌚🌝🐵🐶🐱🐯🐴🐮🐷🐭🐰🐲💮🥝🥬🍙🔇⌛🌌🌬📈📉📠🎬📑👍👎🙍🙎🙇💁🤟🖖💅🎊🥏💈🛫🛬🥀🌁🍱🥮🔉📲🎛🎚♨";

/** A child who cannot yet read would not know what these show. */
const unfamiliar =
  "🍢🍥🍡🍘🥠🥡🧆🥙🧉🏵📿📟🖲💽💾💿📼🎞📇🗃🗂🗓📒📃📨📤📥🗜⚗🧫🧿🗿🗻🏯⛩🚈🚝🚞🚎🚟🚠🎋🎍🎎🎏🎐🎑🎗🥌🥍🀄🎴🦾🦿🤳💴💶💷💸";

/** The last range is the 24 clock faces. */
const unwanted = new RegExp(`[${unfitForClass}${misleading}${unfamiliar}\\u{1F550}-\\u{1F567}]`, "u");

function pictures(): string[] {
  const facts: Record<string, { group: string; emoji_version: string }> = require("unicode-emoji-json");
  // A sequence that an older font lacks falls apart into several pictures.
  const usable = Object.entries(facts).filter(
    ([emoji, { emoji_version }]) =>
      !emoji.includes("\u200D") && !unwanted.test(emoji) && Number(emoji_version) <= latestVersion,
  );
  return groups.flatMap((wanted) => usable.filter(([, { group }]) => group === wanted).map(([emoji]) => emoji));
}

/** For each picture, the word that gets it, or "". A picture's whole name comes before the noun of another's. */
function wordsFor(emojis: string[], tag: string): string[] {
  const annotations: Record<string, { tts?: string[]; default?: string[] }> = require(
    `cldr-annotations-full/annotations/${tag}/annotations.json`,
  ).annotations.annotations;
  const words = emojis.map(() => "");
  for (const length of [1, 2]) {
    for (const [place, emoji] of emojis.entries()) {
      const { tts = [], default: keywords = [] } = annotations[emoji.replace("\uFE0F", "")] ?? {};
      const name = tts[0]?.split(" ") ?? [];
      const noun = name.at(nounComesLast.includes(tag) ? -1 : 0) ?? "";
      const isNamed = name.length === length && (length === 1 || keywords.includes(noun));
      if (isNamed && !words.includes(noun.toLowerCase())) words[place] = noun.toLowerCase();
    }
  }
  return words;
}

/** The pictures, and for each interface language their words, each with spaces between and in the same order. */
export function pictureWords(): { pictures: string; words: Record<string, string> } {
  const all = pictures();
  const byTag = ["en", ...translatedTags].map((tag): [string, string[]] => [tag, wordsFor(all, tag)]);
  const named = (items: string[]): string =>
    items.filter((_, place) => byTag.some(([, words]) => words[place])).join(" ");
  return { pictures: named(all), words: Object.fromEntries(byTag.map(([tag, words]) => [tag, named(words)])) };
}
