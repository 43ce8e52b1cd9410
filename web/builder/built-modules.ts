// Supplies the `built:` modules, whose content exists only at build time.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { deflateSync } from "node:zlib";
import type { Plugin } from "esbuild";
import { alphabets, commonCharacters, rudeWords } from "./language-data.ts";
import { wasmOutput } from "./paths.ts";

const deflated = (content: Uint8Array | string): string => deflateSync(content, { level: 9 }).toString("base64");
const exporting = (value: unknown): string => `export default ${JSON.stringify(value)};`;

// Rude words are deflated so that the page does not hold them as readable text.
const modules: Record<string, () => string> = {
  "engine-glue": () => readFileSync(join(wasmOutput, "unsolved.mjs"), "utf8"),
  "engine-binary": () => exporting(deflated(readFileSync(join(wasmOutput, "unsolved.wasm")))),
  "english-rude-words": () => exporting(deflated(rudeWords().en?.join(" ") ?? "")),
  "other-rude-words": () => {
    const others = Object.entries(rudeWords()).filter(([language]) => language !== "en");
    return exporting(deflated(others.map((row) => row.flat().join(" ")).join("\n")));
  },
  letters: () => exporting({ alphabets: alphabets(), commonCharacters: commonCharacters() }),
};

export const builtModules: Plugin = {
  name: "built",
  setup(build) {
    build.onResolve({ filter: /^built:/ }, ({ path }) => ({ path: path.slice("built:".length), namespace: "built" }));
    build.onLoad({ filter: /./, namespace: "built" }, ({ path }) => ({ contents: modules[path]?.() }));
  },
};
