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
const soonest = ["languages/", "lists/", "game/"];

type Chunks = Metafile["outputs"];

async function single(entry: string, options: BuildOptions = {}): Promise<string> {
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

/** A page on file:// cannot import modules, so each becomes a function for page/loader.ts. */
async function asDefinition(code: string, path: string, names: Map<string, string>, isEntry: boolean): Promise<string> {
  for (const [chunk, name] of names) {
    const specifier = `"./${basename(chunk)}"`;
    code = code.replaceAll(`import(${specifier})`, `importLater("${name}")`).replaceAll(specifier, `"${name}"`);
  }
  const options = { minify: true, charset: "utf8", target } as const;
  const commonJs = (await transform(code, { ...options, format: "cjs" })).code;
  const definition = `defineModule("${names.get(path)}",(module,require,importLater)=>{${commonJs}}${isEntry ? ",true" : ""})`;
  // Inside a script element, "<!--" would change how the HTML parser looks for the end tag.
  return (await transform(definition, options)).code.trim().replaceAll("<!--", "\\x3C!--");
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
    const place = soonest.findIndex((folder) => chunks[path]?.entryPoint?.startsWith(folder));
    return place < 0 ? soonest.length : place;
  };
  const entry = "chunks/main.js";
  const first = visit(chunks, entry, new Set());
  const order = Object.keys(chunks)
    .filter((path) => chunks[path]?.entryPoint)
    .sort((a, b) => rank(a) - rank(b))
    .reduce((sorted, path) => visit(chunks, path, sorted), new Set(first));
  const names = new Map([...order].map((path, index) => [path, `m${index}`]));

  let firstScript = await single("page/loader.ts", { format: "iife" });
  const later: Part[] = [];
  for (const [path, name] of names) {
    const code = outputFiles.find((file) => basename(file.path) === basename(path))?.text ?? "";
    const content = await asDefinition(code, path, names, path === entry);
    if (first.has(path)) firstScript += content;
    else later.push({ name, kind: "text", content });
  }
  return {
    parts: [
      { name: "first-style", kind: "style", content: await single("app/first.css") },
      { name: "first-script", kind: "script", content: firstScript },
      { name: "later-style", kind: "style", content: await single("app/later.css") },
      ...later,
    ],
    sources: Object.keys(metafile.inputs),
  };
}
