// Supplies the `built:` modules, whose content exists only at build time.
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { zlibAsync } from "@gfx/zopfli";
import type { Plugin } from "esbuild";
import { alphabets, commonCharacters, rudeWords } from "./language-data.ts";
import { wasmOutput } from "./paths.ts";
import { translationModules } from "./translations.ts";

/** Zopfli writes ordinary deflate, about 5% smaller than zlib's. */
async function deflated(content: Uint8Array | string): Promise<string> {
  return Buffer.from(await zlibAsync(content, { numiterations: 5 })).toString("base64");
}

const exporting = (value: unknown): string => `export default ${JSON.stringify(value)};`;

// Rude words are deflated so that the page does not hold them as readable text.
const modules: Record<string, () => Promise<string>> = {
  "engine-glue": () => readFile(join(wasmOutput, "unsolved.mjs"), "utf8"),
  "engine-binary": async () => exporting(await deflated(await readFile(join(wasmOutput, "unsolved.wasm")))),
  "english-rude-words": async () => exporting(await deflated(rudeWords().en?.join(" ") ?? "")),
  "other-rude-words": async () => {
    const others = Object.entries(rudeWords()).filter(([language]) => language !== "en");
    return exporting(await deflated(others.map((row) => row.flat().join(" ")).join("\n")));
  },
  ...translationModules(),
  letters: async () => exporting({ alphabets: alphabets(), commonCharacters: commonCharacters() }),
};

/** The page is bundled twice and the package once, all from the same modules. */
const made = new Map<string, Promise<string> | undefined>();

export const builtModules: Plugin = {
  name: "built",
  setup(build) {
    build.onResolve({ filter: /^built:/ }, ({ path }) => ({ path: path.slice("built:".length), namespace: "built" }));
    build.onLoad({ filter: /./, namespace: "built" }, async ({ path }) => {
      if (!made.has(path)) made.set(path, modules[path]?.());
      return { contents: await made.get(path) };
    });
  },
};
