// The page's own modules and its real engine, under Node, with stand-ins for the little of a browser that they touch.
import { virtualModules } from "../../web/builder/built-modules.ts";
import { bundleAlone } from "../../web/builder/bundler.ts";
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

/** All that these files of web/ export. Their style sheets are ignored. */
export async function pageModules(...paths) {
  const entry = async () => paths.map((path) => `export * from ${JSON.stringify(`${web}/${path}`)};`).join("");
  const code = await bundleAlone("built:entry", {
    plugins: [virtualModules({ entry })],
    output: { format: "esm", minify: false, postFooter: "//# sourceURL=page-modules.js" },
  });
  return import(`data:text/javascript;base64,${Buffer.from(code).toString("base64")}`);
}
