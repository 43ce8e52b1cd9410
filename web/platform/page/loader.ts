// Runs the page's code, which builder/parts.ts has cut into CommonJS chunks. The shell runs at once. Other chunks lie
// packed further down the file, and each is evaluated, and its styles parsed, when it is first imported.
import { showDamage } from "./damage.ts";
import { isOnItsWay, moreOfTheFile, unpackPart } from "./packed-parts.ts";

type Factory = (require: typeof requireChunk, exports: object, module: { exports: object }) => void;

interface Chunk {
  factory: Factory;
  css?: string;
  /** The chunk's place in the file. Its styles take the same place, so the order of loading never matters. */
  place: number;
  module?: { exports: object };
}

const chunks = new Map<string, Chunk>();
const sheets: CSSStyleSheet[] = [];

function defineChunk(name: string, factory: Factory, css?: string, place = 0): void {
  chunks.set(name, { factory, css, place });
}

function evaluatePartWith(name: string): Chunk {
  // The Content-Security-Policy lists the hash of this very text.
  const script = document.createElement("script");
  script.textContent = new TextDecoder().decode(unpackPart(name));
  document.head.appendChild(script).remove();
  const chunk = chunks.get(name);
  if (chunk) return chunk;
  showDamage();
  throw new Error(`The file has lost its chunk ${name}.`);
}

function adoptStyles(css: string, place: number): void {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  sheets[place] = sheet;
  document.adoptedStyleSheets = sheets.filter(Boolean);
}

/**
 * The chunk's exports, or a promise of them if it is still on its way. Only an `import()` can meet that case, since a
 * chunk's static imports come before it in the file, and the bundler puts an `import()`'s call inside a `then`.
 */
function requireChunk(path: string): object {
  const name = path.slice("./".length);
  if (!chunks.has(name) && isOnItsWay(name)) return moreOfTheFile().then(() => requireChunk(path));
  const chunk = chunks.get(name) ?? evaluatePartWith(name);
  if (!chunk.module) {
    chunk.module = { exports: {} };
    chunk.factory(requireChunk, chunk.module.exports, chunk.module);
    if (chunk.css) adoptStyles(chunk.css, chunk.place);
  }
  return chunk.module.exports;
}

/** Waits for that half of the engine to arrive. It compiles on another thread. */
async function compileEngine(half: "first" | "rest"): Promise<WebAssembly.Module> {
  const name = `engine-${half}`;
  while (isOnItsWay(name)) await moreOfTheFile();
  return WebAssembly.compile(unpackPart(name));
}

addEventListener("DOMContentLoaded", () => document.getElementById("end") || showDamage());

Object.assign(window, { defineChunk, requireChunk, compileEngine });
