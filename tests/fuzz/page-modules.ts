// The page's own modules and its real engine, under Node, with stand-ins for the little of a browser that they touch.
import { virtualModules } from "../../web/builder/built-modules.ts";
import { bundleAlone } from "../../web/builder/bundler.ts";
import { web } from "../../web/builder/paths.ts";

/** What localStorage holds. */
export const stored = new Map();

const storage = {
  getItem: (key) => stored.get(key) ?? null,
  setItem: (key, text) => stored.set(key, text),
  removeItem: (key) => stored.delete(key),
};

const standIns = {
  addEventListener() {},
  BroadcastChannel: class extends EventTarget {
    postMessage() {}
  },
  document: { getElementById: () => ({ textContent: "{}" }) },
  location: new URL("file:///index.html"),
  // Nothing is painted here, so a match is saved only when it is closed.
  requestAnimationFrame() {},
  localStorage: new Proxy(storage, {
    ownKeys: () => [...stored.keys()],
    getOwnPropertyDescriptor: () => ({ enumerable: true, configurable: true }),
  }),
};
for (const [name, value] of Object.entries(standIns)) Object.defineProperty(globalThis, name, { value });

/** A module of all that these files of web/ export. Their style sheets are ignored. */
export function pageCode(...paths) {
  const entry = async () => paths.map((path) => `export * from ${JSON.stringify(`${web}/${path}`)};`).join("");
  return bundleAlone("built:entry", {
    plugins: [virtualModules({ entry })],
    output: { format: "esm", minify: false, postFooter: "//# sourceURL=page-modules.js" },
  });
}

export async function pageModules(...paths) {
  const code = await pageCode(...paths);
  return import(`data:text/javascript;base64,${Buffer.from(code).toString("base64")}`);
}
