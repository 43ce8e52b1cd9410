// Turns the page's source into parts: one script and one style for play, and the rest for later.
import { readFile } from "node:fs/promises";
import { basename, join, relative } from "node:path";
import { type BuildOptions, build, type Metafile, type Plugin } from "esbuild";
import type { Part } from "../platform/page/assemble.ts";
import { builtModules } from "./built-modules.ts";
import { asDefinition, minified } from "./definitions.ts";
import { web } from "./paths.ts";

const main = "app/main.tsx";
const mainChunk = "chunks/main.js";

/**
 * The later parts, in the order of the file, by the modules that start them. Each also takes whatever those import
 * that no earlier part has. On a slow network, nothing that a player needs should queue behind the teacher's tools.
 */
const laterParts: Record<string, RegExp> = {
  engine: /engine-binary/,
  translations: /^built:languages\//,
  handouts: /Arrival|WhoseGame/,
  alphabets: /world-languages/,
  lists: /^model\/lists\//,
  play: /^(board|games|teacher\/teams)\//,
  tools: /^(?!import\/xlsx)/,
  spreadsheets: /^import\/xlsx/,
};

const common = {
  absWorkingDir: web,
  bundle: true,
  ...minified,
  legalComments: "none", // notices.ts gathers the licences in full.
  write: false,
} satisfies BuildOptions;

type Chunks = Metafile["outputs"];

export async function bundleAlone(entry: string, options: BuildOptions = {}): Promise<string> {
  const { outputFiles } = await build({ ...common, ...options, write: false, entryPoints: [entry] });
  return outputFiles.map((file) => file.text.trim()).join("");
}

function split(...plugins: Plugin[]) {
  return build({
    ...common,
    entryPoints: [main],
    format: "esm",
    splitting: true,
    outdir: "chunks",
    metafile: true,
    define: { "import.meta.url": '""' },
    plugins: [builtModules, ...plugins],
  });
}

/**
 * esbuild makes a chunk for each set of entry points that share some code, which cuts what play needs into dozens.
 * Once every later entry point imports all of it, it stays in one piece.
 */
function importingMain(chunks: Chunks): Plugin {
  const entries = Object.values(chunks).map(({ entryPoint }) => entryPoint);
  return {
    name: "importing-main",
    setup: ({ onLoad }) =>
      onLoad({ filter: /\.tsx?$/ }, async ({ path }) => {
        const name = relative(web, path);
        if (name === main || !entries.includes(name)) return undefined;
        const contents = `${await readFile(path, "utf8")}\nimport ${JSON.stringify(join(web, main))};`;
        return { contents, loader: "default" };
      }),
  };
}

/** The chunk, after those that it imports, leaving out any that are `placed` already. */
function withImports(chunks: Chunks, path: string, placed: Set<string>): string[] {
  if (placed.has(path)) return [];
  placed.add(path);
  const imports = chunks[path]?.imports.filter(({ kind }) => kind === "import-statement") ?? [];
  return [...imports.flatMap((needed) => withImports(chunks, needed.path, placed)), path];
}

export async function bundlePage(): Promise<{ parts: Part[]; sources: string[] }> {
  const { outputFiles, metafile } = await split(importingMain((await split()).metafile.outputs));
  const chunks = metafile.outputs;
  const placed = new Set<string>();
  const first = withImports(chunks, mainChunk, placed);
  const later = Object.entries(laterParts).map(([name, pattern]) => ({
    name,
    paths: Object.entries(chunks).flatMap(([path, { entryPoint }]) =>
      entryPoint && pattern.test(entryPoint) ? withImports(chunks, path, placed) : [],
    ),
  }));

  const ids = new Map<string, string>();
  for (const { name, paths } of [{ name: "first", paths: first }, ...later]) {
    for (const [place, path] of paths.entries()) ids.set(basename(path), `${name}/${place}`);
  }
  const scriptOf = async (paths: string[]): Promise<string> => {
    const define = (path: string): Promise<string> => {
      const code = outputFiles.find((file) => basename(file.path) === basename(path))?.text ?? "";
      return asDefinition(code, basename(path), ids, path === mainChunk);
    };
    return (await Promise.all(paths.map(define))).join("");
  };

  const loader = await bundleAlone("platform/page/loader.ts", { format: "iife" });
  const parts: Part[] = [
    { name: "first-style", kind: "style", content: await bundleAlone("app/first.css") },
    { name: "first", kind: "script", content: loader + (await scriptOf(first)) },
  ];
  for (const { name, paths } of later) {
    parts.push({ name, kind: "text", content: await scriptOf(paths) });
    if (name === "engine")
      parts.push({ name: "later-style", kind: "style", content: await bundleAlone("app/later.css") });
  }
  return { parts, sources: Object.keys(metafile.inputs) };
}
