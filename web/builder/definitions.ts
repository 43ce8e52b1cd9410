// A page on file:// cannot import modules, so each of esbuild's chunks becomes a function for page/loader.ts.
import { type TransformOptions, transform } from "esbuild";

export const minified = {
  minify: true,
  charset: "utf8",
  /** The oldest browsers that have everything the page uses. */
  target: ["chrome111", "firefox125", "safari16.4"],
  // Otherwise esbuild turns such patterns into constructor calls, which run at start-up even where nothing uses them.
  supported: { "regexp-unicode-property-escapes": true },
} satisfies TransformOptions;

/** `a as b, c` becomes `a: b, c`, or with `swapped`, `b: a, c`. */
const asProperties = (list: string, swapped = false): string =>
  list.replace(/([\w$]+) as ([\w$]+)/g, swapped ? "$2:$1" : "$1:$2");

/**
 * `ids` names each chunk's file. A general conversion to CommonJS would add kilobytes of getters; here an export is
 * read once, so no module may export a variable that changes.
 */
export async function asDefinition(
  code: string,
  file: string,
  ids: Map<string, string>,
  isEntry: boolean,
): Promise<string> {
  const idOf = (chunk: string): string => JSON.stringify(ids.get(chunk));
  const body = code
    .replace(
      /import\{([^}]*)\}from"\.\/([^"]+)"/g,
      (_, list, chunk) => `var{${asProperties(list)}}=need(${idOf(chunk)})`,
    )
    .replace(/import"\.\/([^"]+)"/g, (_, chunk) => `need(${idOf(chunk)})`)
    .replace(/import\("\.\/([^"]+)"\)/g, (_, chunk) => `needLater(${idOf(chunk)})`)
    .replace(/export\{([^}]*)\};\s*$/, (_, list) => `return{${asProperties(list, true)}}`);
  // The brackets around the function tell a browser to compile it at once, and not to parse it twice.
  const definition = `defineModule(${idOf(file)},((need,needLater)=>{"use strict";${body}})${isEntry ? ",true" : ""})`;
  // This also fails the build if an import or an export was left unconverted.
  const { code: script } = await transform(definition, minified);
  // Inside a script element, "<!--" would change how the HTML parser looks for the end tag.
  return script.trim().replaceAll("<!--", "\\x3C!--");
}
