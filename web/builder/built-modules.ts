// Supplies the `built:` modules, whose content exists only at build time.

import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { Plugin } from "rolldown";
import { dailyWords, frontCoded } from "./daily-words.ts";
import {
  alphabets,
  borrowedLetters,
  commonCharacters,
  distinctLetters,
  longLetters,
  rudeWords,
} from "./language-data.ts";
import { root, wasmOutput } from "./paths.ts";
import { pictureWords } from "./pictures.ts";
import { splitEngine } from "./split-engine.ts";
import { translationModules } from "./translations.ts";

/** The source of an expression that compiles these bytes. */
const compiling = (bytes: Buffer): string => `WebAssembly.compile(bytesOf("${bytes.toString("base64")}"))`;

const importBytesOf = `import { bytesOf } from ${JSON.stringify(join(root, "wasm/js/base64.ts"))};`;

const exporting = (value: unknown): string => `export default ${JSON.stringify(value)};`;

const modules: Record<string, () => Promise<string>> = {
  "engine-glue": () => readFile(join(wasmOutput, "unsolved.mjs"), "utf8"),
  "engine-module": async () =>
    `${importBytesOf} export default () => ${compiling(await readFile(join(wasmOutput, "unsolved.wasm")))};`,
  "engine-halves": async () => {
    const { first, rest } = await splitEngine();
    return `${importBytesOf} export default (half) => half === "first" ? ${compiling(first)} : ${compiling(rest)};`;
  },
  "daily-words": async () => exporting(frontCoded(dailyWords())),
  "english-rude-words": async () => exporting(rudeWords().en?.join(" ")),
  "other-rude-words": async () => {
    const others = Object.entries(rudeWords()).filter(([language]) => language !== "en");
    return exporting(Object.fromEntries(others.map(([language, words]) => [language, words.join(" ")])));
  },
  ...translationModules(),
  pictures: async () => exporting(pictureWords()),
  letters: async () =>
    exporting({
      alphabets: alphabets(),
      commonCharacters: commonCharacters(),
      borrowedLetters: borrowedLetters(),
      distinctLetters: distinctLetters(),
      longLetters: longLetters(),
    }),
};

/** A plugin that supplies `built:NAME` for each name in the table. */
export function virtualModules(table: Record<string, () => Promise<string>>): Plugin {
  const filter = { id: /^built:/ };
  const sourceOf = (id: string) => table[id.slice("built:".length)];
  return {
    name: "built",
    resolveId: { filter, handler: (id) => (sourceOf(id) ? id : null) },
    load: { filter, handler: (id) => sourceOf(id)?.() },
  };
}

export const builtModules: Plugin = virtualModules(modules);
