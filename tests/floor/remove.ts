// Makes a new browser's JavaScript look like that of the oldest ones, by deleting all that any of them lacks.
import { childrenOf, isTooNew } from "./support.ts";

/** Where each too-new feature is found, as a path from `window`. */
function placesUnder(feature, path) {
  return childrenOf(feature).flatMap(([key, child]) => {
    if (key === path.at(-1)) return []; // A constructor.
    if (isTooNew(child)) return [[...path, key]];
    return path.length === 0 || path.join() === "Intl" ? placesUnder(child, [...path, key]) : [];
  });
}

/** Takes effect at the page's next load. */
export function removeNewFeatures(page) {
  const places = [...placesUnder("javascript.builtins", []), ...placesUnder("api", [])];
  return page.addInitScript((places) => {
    const owners = { Window: window, TypedArray: Object.getPrototypeOf(Uint8Array) };
    for (const path of places) {
      const name = path.pop();
      const owner = path.reduce((owner, key) => owners[key] ?? owner?.[key], window);
      const holders = name.endsWith("_static") ? [owner] : [owner, owner?.prototype];
      for (const holder of holders) if (holder) Reflect.deleteProperty(holder, name.replace(/_static$/, ""));
    }
  }, places);
}
