// Turns the page's source into the parts of the file, in the order in which a player needs them.

import type { OutputChunk } from "rolldown";
import { textOfBytes } from "../../wasm/js/byte-text.ts";
import type { Part } from "../platform/page/assemble.ts";
import { virtualModules } from "./built-modules.ts";
import { bundle, bundleAlone } from "./bundler.ts";
import { sourceName } from "./paths.ts";
import { splitEngine } from "./split-engine.ts";
import { layerOrder, stylesOf } from "./styles.ts";

const toFirstBoard = [/^app\/main\./, /^app\/show-app\./, /^games\/hangman\/Hangman\.tsx/];

/** The first of the leaders that needs the rest of the engine, which goes just ahead of it. */
const needsWholeEngine = /^games\/scramble\/Scramble\.tsx/;

/** These lead the file, each with all that it imports. On a slow network, nothing else should queue ahead of them. */
const leaders = [
  ...toFirstBoard,
  /^home\/Home\.tsx/,
  /^games\/.*\/CardPicture\.tsx/,
  needsWholeEngine,
  /^built:english-rude-words/,
];

/** Any other target of an `import()` follows, by the first of these that fits: translations, pupils, teachers. */
const followers = [/^built:languages\//, /^home\/Arrival\./, /^(?!teacher\/|import\/)/, /^teacher\//, /^/];

const sourcesOf = (chunk: OutputChunk): string[] => chunk.moduleIds.map(sourceName);

function split(): Promise<OutputChunk[]> {
  return bundle("app/main.tsx", {
    // In the page the engine is a part of its own, and not a string that a script's parser must read.
    plugins: [virtualModules({ "engine-halves": async () => "export default compileEngine;" })],
    // A page on file:// cannot import ES modules. CommonJS needs only a `require`, which the loader supplies.
    output: {
      format: "cjs",
      dynamicImportInCjs: false,
      strict: true,
      exports: "named",
      esModule: false,
      generatedCode: { symbols: false },
      entryFileNames: "[name].js",
      chunkFileNames: "[name].js",
    },
  });
}

/** A group for each leader and each target of an `import()`: its chunk, after any imports that no earlier group has. */
function groupByNeed(chunks: OutputChunk[]): OutputChunk[][] {
  const unplaced = new Map(chunks.map((chunk) => [chunk.fileName, chunk]));
  const take = (name: string): OutputChunk[] => {
    const chunk = unplaced.get(name);
    unplaced.delete(name);
    return chunk ? [...chunk.imports.flatMap(take), chunk] : [];
  };
  const holding = (pattern: RegExp): OutputChunk[] => {
    const found = chunks.filter((chunk) => sourcesOf(chunk).some((source) => pattern.test(source)));
    if (found.length === 0) throw new Error(`${pattern} should lead the file, but the page has no such module.`);
    return found;
  };
  const targets = new Set(chunks.flatMap((chunk) => chunk.dynamicImports));
  const fitting = (pattern: RegExp): OutputChunk[] =>
    chunks.filter(
      (chunk) =>
        targets.has(chunk.fileName) && pattern.test(sourcesOf(chunk).findLast((name) => !name.endsWith(".css")) ?? ""),
    );
  return [...leaders.flatMap(holding), ...followers.flatMap(fitting)]
    .map((chunk) => take(chunk.fileName))
    .filter((group) => group.length > 0);
}

/** A call to the loader's `defineChunk`. The brackets tell a browser to compile the function without parsing it twice. */
function definition({ fileName, code }: OutputChunk, ...style: [] | [css: string, place: number]): string {
  const factory = `(function(require,exports,module){${code.trim()}})`;
  const call = `defineChunk(${[JSON.stringify(fileName), factory, ...style.map((value) => JSON.stringify(value))]});`;
  // Inside a script element, these would end it early or change how the HTML parser looks for its end.
  return call.replace(/<(?=!--|\/script)/gi, "\\x3C");
}

/** Most functions on the way to the first board are called. Unless told so, Chromium parses each of them twice. */
const hintFor = (group: OutputChunk[]): string =>
  group.flatMap(sourcesOf).some((name) => toFirstBoard.some((pattern) => pattern.test(name)))
    ? "//# allFunctionsCalledOnLoad\n"
    : "";

export interface Bundled {
  parts: Part[];
  /** The text of each part that may be run. */
  scripts: string[];
  /** The bundled files. */
  sources: string[];
}

export async function bundlePage(): Promise<Bundled> {
  const chunks = await split();
  const groups = groupByNeed(chunks);
  const [shell = [], ...later] = groups;
  const inOrder = groups.flat();

  const withStyles = async (chunk: OutputChunk): Promise<string> => {
    const css = await stylesOf(chunk.moduleIds);
    return css ? definition(chunk, css, inOrder.indexOf(chunk)) : definition(chunk);
  };
  const inertPart = async (group: OutputChunk[]): Promise<Part> => ({
    name: group.map((chunk) => chunk.fileName).join(" "),
    kind: "text",
    content: hintFor(group) + (await Promise.all(group.map(withStyles))).join(""),
  });
  const loader = await bundleAlone("platform/page/loader.ts");
  const shellScript = `${hintFor(shell)}${loader};${shell.map((chunk) => definition(chunk)).join("")}requireChunk("./main.js")`;
  // The shell's sheets are in the head, where they also serve a browser that runs no script.
  const shellStyle = layerOrder + (await stylesOf(shell.flatMap((chunk) => chunk.moduleIds)));
  const inertParts = await Promise.all(later.map(inertPart));
  const engine = await splitEngine();
  const partsBeforeRest = later.findIndex((group) =>
    group.flatMap(sourcesOf).some((name) => needsWholeEngine.test(name)),
  );
  return {
    parts: [
      { name: "shell-style", kind: "style", content: shellStyle },
      { name: "shell", kind: "script", content: shellScript },
      { name: "engine-first", kind: "text", content: textOfBytes(engine.first) },
      ...inertParts.slice(0, partsBeforeRest),
      { name: "engine-rest", kind: "text", content: textOfBytes(engine.rest) },
      ...inertParts.slice(partsBeforeRest),
    ],
    scripts: [shellScript, ...inertParts.map(({ content }) => content)],
    sources: chunks.flatMap(sourcesOf),
  };
}
