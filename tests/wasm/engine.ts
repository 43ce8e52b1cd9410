// The built module, started without the package around it.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { PreparedList } from "../../wasm/js/prepared-list.ts";

export async function newEngine(folder = resolve(import.meta.dirname, "../../build/wasm")) {
  const { default: instantiate } = await import(pathToFileURL(`${folder}/unsolved.mjs`));
  return instantiate({ wasmBinary: readFileSync(`${folder}/unsolved.wasm`) });
}

/** `entries` are words, or objects with a word and a clue. */
export function prepare(engine, entries, language = "en") {
  const data = { letters: "abcdefghijklmnopqrstuvwxyz", spareLetters: "", rudeWords: ["poo"] };
  const list = new PreparedList(engine, language, false, data);
  list.addAll(entries.map((entry) => (typeof entry === "string" ? { word: entry } : entry)));
  return list;
}

export const settingsFor = (game, changes = {}) => ({
  game,
  source: "list",
  teams: 0,
  wrongGuesses: 7,
  hints: true,
  style: "classic",
  startLevel: 0,
  clues: true,
  showList: true,
  accentsCount: false,
  letterCase: "as-written",
  ...changes,
});
