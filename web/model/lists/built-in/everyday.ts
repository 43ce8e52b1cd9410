// The words of Daily, which builder/daily-words.ts chooses and packs.
import packed from "built:daily-words";
import type { Entry } from "../list.ts";

let word = "";

export const everyday: readonly Entry[] = Array.from(packed.matchAll(/(\d)(\D+)/g), ([, shared, rest]) => {
  word = word.slice(0, Number(shared)) + rest;
  return { word, clue: "" };
});
