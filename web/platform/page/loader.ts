// The first code to run. builder/parts.ts has cut the rest into CommonJS chunks, which lie packed further down the file.
// Each is evaluated, and its styles parsed, when it is first imported.
import { showDamage } from "./damage.ts";
import { unpackedPart, unpackPart } from "./packed-parts.ts";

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

function evaluate(part: Uint8Array, name: string): Chunk {
  // The Content-Security-Policy lists the hash of this very text.
  const script = document.createElement("script");
  script.textContent = new TextDecoder().decode(part);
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
 * The chunk's exports, or a promise of them if it is not unpacked yet. Only an `import()` can meet that case, since a
 * chunk's static imports come before it in the file, and the bundler puts an `import()`'s call inside a `then`.
 */
function requireChunk(path: string): object {
  const name = path.slice("./".length);
  const part = unpackedPart(name);
  if (!part) return unpackPart(name).then(() => requireChunk(path));
  const chunk = chunks.get(name) ?? evaluate(part, name);
  if (!chunk.module) {
    chunk.module = { exports: {} };
    chunk.factory(requireChunk, chunk.module.exports, chunk.module);
    if (chunk.css) adoptStyles(chunk.css, chunk.place);
  }
  return chunk.module.exports;
}

const compileEngine = async (half: "first" | "rest"): Promise<WebAssembly.Module> =>
  WebAssembly.compile(await unpackPart(`engine-${half}`));

// In a browser that is too old, the message in the static HTML stays. The unit lh came with Chrome 109 and Safari 16.4,
// and Intl.Segmenter with Firefox 125.
if (CSS.supports("top:1lh") && Intl.Segmenter && window.WebAssembly) {
  addEventListener("DOMContentLoaded", () => document.getElementById("end") || showDamage());
  Object.assign(window, { defineChunk, compileEngine });
  requireChunk("./main.js");
}
