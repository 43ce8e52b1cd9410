// Turns the page's source into the parts of the file, in the order in which a player needs them.

import type { OutputChunk } from "rolldown";
import type { Part } from "../platform/page/assemble.ts";
import { virtualModules } from "./built-modules.ts";
import { bundle, bundleAlone } from "./bundler.ts";
import { packParts, type RawPart } from "./packing.ts";
import { sourceName } from "./paths.ts";
import { splitEngine } from "./split-engine.ts";
import { layerOrder, stylesOf } from "./styles.ts";

const shell = /^app\/main\./;
const firstBoard = /^games\/hangman\/Hangman\.tsx/;
const home = /^home\/Home\.tsx/;
const secondBoard = /^games\/scramble\/Scramble\.tsx/;

/** These lead the file, each with all that it imports. On a slow network, nothing else should queue ahead of them. */
const leaders = [shell, firstBoard, home, /^games\/.*\/CardPicture\.tsx/, secondBoard, /^built:english-rude-words/];

/** Each part costs a hash in the policy, which is ahead of everything. So small groups share one, up to this length. */
const sharedPartLength = 30_000;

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
  return `defineChunk(${[JSON.stringify(fileName), factory, ...style.map((value) => JSON.stringify(value))]});`;
}

/** Most functions on the way to the first board are called. Unless told so, Chromium parses each of them twice. */
const compileEagerly = "//# allFunctionsCalledOnLoad\n";

/** Inside a script element, these would end it early or change how the HTML parser looks for its end. */
const safeInHtml = (script: string): string => script.replace(/<(?=!--|\/script)/gi, "\\x3C");

interface Script {
  /** Of its chunks, with spaces between. */
  name: string;
  code: string;
}

const namesOf = (group: OutputChunk[]): string => group.map((chunk) => chunk.fileName).join(" ");

function joinSmall(scripts: Script[]): Script[] {
  const joined: Script[] = [];
  for (const { name, code } of scripts) {
    const last = joined.at(-1);
    if (last && last.code.length + code.length < sharedPartLength) {
      last.name += ` ${name}`;
      last.code += code;
    } else joined.push({ name, code });
  }
  return joined;
}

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
  const inOrder = groups.flat();
  const [shellChunks = []] = groups;

  const withStyles = async (chunk: OutputChunk): Promise<string> => {
    const css = await stylesOf(chunk.moduleIds);
    return css ? definition(chunk, css, inOrder.indexOf(chunk)) : definition(chunk);
  };
  const scriptOf = async (group: OutputChunk[]): Promise<Script> => ({
    name: namesOf(group),
    code: (await Promise.all(group.map(withStyles))).join(""),
  });
  const placeOf = (leader?: RegExp): number =>
    leader ? groups.findIndex((group) => group.flatMap(sourcesOf).some((name) => leader.test(name))) : groups.length;
  /** From one leader up to another. */
  const scriptsOf = async (from: RegExp, until?: RegExp): Promise<Script[]> =>
    joinSmall(await Promise.all(groups.slice(placeOf(from), placeOf(until)).map(scriptOf)));

  const engine = await splitEngine();
  const opening: Script[] = [
    { name: namesOf(shellChunks), code: shellChunks.map((chunk) => definition(chunk)).join("") },
    ...(await scriptsOf(firstBoard, home)),
  ];
  const packed: (Script | RawPart)[] = [
    ...opening.map(({ name, code }) => ({ name, code: compileEagerly + code })),
    { name: "engine-first", bytes: engine.first },
    ...(await scriptsOf(home, secondBoard)),
    { name: "engine-rest", bytes: engine.rest },
    ...(await scriptsOf(secondBoard)),
  ];
  const loader = compileEagerly + safeInHtml(await bundleAlone("platform/page/loader.ts"));
  // The shell's sheets are in the head, where they also serve a browser that runs no script.
  const shellStyle = layerOrder + (await stylesOf(shellChunks.flatMap((chunk) => chunk.moduleIds)));
  return {
    parts: [
      { name: "shell-style", kind: "style", content: shellStyle },
      { name: "loader", kind: "script", content: loader },
      ...packParts(packed.map((part) => ("code" in part ? { name: part.name, bytes: Buffer.from(part.code) } : part))),
    ],
    scripts: [loader, ...packed.flatMap((part) => ("code" in part ? part.code : []))],
    sources: chunks.flatMap(sourcesOf),
  };
}
