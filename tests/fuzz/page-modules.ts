// The page's own modules and its real engine, under Node, with stand-ins for the little of a browser that they touch.
import { createRequire } from "node:module";
import { builtModules } from "../../web/builder/built-modules.ts";
import { web } from "../../web/builder/paths.ts";

/** What localStorage holds. */
export const stored = new Map();

const standIns = {
  addEventListener() {},
  BroadcastChannel: class {},
  document: { getElementById: () => ({ textContent: "{}" }) },
  location: new URL("file:///index.html"),
  localStorage: {
    getItem: (key) => stored.get(key) ?? null,
    setItem: (key, text) => stored.set(key, text),
    removeItem: (key) => stored.delete(key),
  },
};
for (const [name, value] of Object.entries(standIns)) Object.defineProperty(globalThis, name, { value });

/** All that these files of web/ export. */
export async function pageModules(...paths) {
  const { outputFiles } = await createRequire(`${web}/`)("esbuild").build({
    stdin: { contents: paths.map((path) => `export * from "./${path}";`).join(""), resolveDir: web },
    bundle: true,
    format: "esm",
    plugins: [builtModules],
    write: false,
    footer: { js: "//# sourceURL=page-modules.js" },
  });
  return import(`data:text/javascript;base64,${Buffer.from(outputFiles[0].contents).toString("base64")}`);
}
