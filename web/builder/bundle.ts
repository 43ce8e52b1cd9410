// Turns the page's source into parts: one script and one style for play, and the rest for later.
import { basename } from "node:path";
import { type BuildOptions, build, type Metafile, transform } from "esbuild";
import type { Part } from "../page/assemble.ts";
import { builtModules } from "./built-modules.ts";
import { web } from "./paths.ts";

const target = ["chrome111", "firefox125", "safari16.4"];
const common = {
  absWorkingDir: web,
  bundle: true,
  minify: true,
  charset: "utf8",
  legalComments: "none", // notices.ts gathers the licences in full.
  target,
  write: false,
} satisfies BuildOptions;

/** On a slow network, parts that a player soon needs should not queue behind the teacher's tools. */
const soonest = ["languages/", "handout/", "lists/", "game/"];

type Chunks = Metafile["outputs"];

export async function bundleAlone(entry: string, options: BuildOptions = {}): Promise<string> {
  const { outputFiles } = await build({ ...common, ...options, write: false, entryPoints: [entry] });
  return outputFiles.map((file) => file.text.trim()).join("");
}

/** Adds a chunk to `order`, after the chunks that it imports. */
function visit(chunks: Chunks, path: string, order: Set<string>): Set<string> {
  for (const { path: needed, kind } of chunks[path]?.imports ?? []) {
    if (kind === "import-statement" && !order.has(needed)) visit(chunks, needed, order);
  }
  return order.add(path);
}

/** `a as b, c` becomes `a: b, c`, or with `swapped`, `b: a, c`. */
const asProperties = (list: string, swapped = false): string =>
  list.replace(/([\w$]+) as ([\w$]+)/g, swapped ? "$2:$1" : "$1:$2");

/**
 * A page on file:// cannot import modules, so each becomes a function for page/loader.ts. A general conversion to
 * CommonJS would add kilobytes of getters; here an export is read once, so no module may export a variable that changes.
 */
async function asDefinition(code: string, path: string, names: Map<string, string>, isEntry: boolean): Promise<string> {
  const nameOf = (file: string): string => JSON.stringify(names.get(`chunks/${file}`));
  const body = code
    .replace(
      /import\{([^}]*)\}from"\.\/([^"]+)"/g,
      (_, list, file) => `var{${asProperties(list)}}=need(${nameOf(file)})`,
    )
    .replace(/import"\.\/([^"]+)"/g, (_, file) => `need(${nameOf(file)})`)
    .replace(/import\("\.\/([^"]+)"\)/g, (_, file) => `needLater(${nameOf(file)})`)
    .replace(/export\{([^}]*)\};\s*$/, (_, list) => `return{${asProperties(list, true)}}`);
  const definition = `defineModule("${names.get(path)}",(need,needLater)=>{"use strict";${body}}${isEntry ? ",true" : ""})`;
  // This also fails the build if an import or an export was left unconverted.
  const { code: minified } = await transform(definition, { minify: true, charset: "utf8", target });
  // Inside a script element, "<!--" would change how the HTML parser looks for the end tag.
  return minified.trim().replaceAll("<!--", "\\x3C!--");
}

export async function bundlePage(): Promise<{ parts: Part[]; sources: string[] }> {
  const { outputFiles, metafile } = await build({
    ...common,
    entryPoints: ["app/main.tsx"],
    format: "esm",
    splitting: true,
    outdir: "chunks",
    metafile: true,
    define: { "import.meta.url": '""' },
    plugins: [builtModules],
  });
  const chunks = metafile.outputs;
  const rank = (path: string): number => {
    const place = soonest.findIndex((folder) => chunks[path]?.entryPoint?.includes(folder));
    return place < 0 ? soonest.length : place;
  };
  const entry = "chunks/main.js";
  const first = visit(chunks, entry, new Set());
  const order = Object.keys(chunks)
    .filter((path) => chunks[path]?.entryPoint)
    .sort((a, b) => rank(a) - rank(b))
    .reduce((sorted, path) => visit(chunks, path, sorted), new Set(first));
  const names = new Map([...order].map((path, index) => [path, `m${index}`]));

  let firstScript = await bundleAlone("page/loader.ts", { format: "iife" });
  const later: Part[] = [];
  for (const [path, name] of names) {
    const code = outputFiles.find((file) => basename(file.path) === basename(path))?.text ?? "";
    const content = await asDefinition(code, path, names, path === entry);
    if (first.has(path)) firstScript += content;
    else later.push({ name, kind: "text", content });
  }
  return {
    parts: [
      { name: "first-style", kind: "style", content: await bundleAlone("app/first.css") },
      { name: "first-script", kind: "script", content: firstScript },
      { name: "later-style", kind: "style", content: await bundleAlone("app/later.css") },
      ...later,
    ],
    sources: Object.keys(metafile.inputs),
  };
}
