// Made-up results of a spelling test, for the tests and the benchmark of Class results.
import { packResult } from "../../web/model/results/text.ts";

/** `answers` maps each word to what was typed for it. */
export const resultOf = (id, name, answers, changes = {}) => ({
  id,
  name,
  list: { key: "week4", edition: 1, title: "Week 4", language: "en" },
  game: "scramble",
  isTest: true,
  finishedAt: Date.UTC(2030, 0, 11, 12),
  attempt: 1,
  wordCount: Object.keys(answers).length,
  tries: Object.entries(answers).map(([word, typed]) => {
    return { word, isRight: typed === word, typed: typed === word ? "" : typed, prompt: "clue", hadHelp: false };
  }),
  ...changes,
});

export const textOf = (...parts) => packResult(resultOf(...parts));

const words =
  `accident address answer appear arrive believe bicycle breath build business calendar caught centre century
  certain circle complete consider decide describe different difficult early earth eight enough exercise extreme famous
  favourite forward fruit grammar guard guide heart height history imagine island`.split(/\s+/);

/** Forty words each. A pupil leaves a letter out of about one word in five. */
export function classOf(pupils) {
  return Array.from({ length: pupils }, (_, pupil) => {
    const typed = (word, place) => {
      const chance = (Math.imul(pupil + 1, 0x9e3779b1) + Math.imul(place + 1, pupil * 7919 + 104729)) >>> 7;
      return chance % 200 < 2 * place ? word.replace(word[1 + (chance % 3)], "") : word;
    };
    return textOf(
      `id${pupil}`,
      `Pupil ${pupil + 1}`,
      Object.fromEntries(words.map((w, place) => [w, typed(w, place)])),
    );
  });
}
