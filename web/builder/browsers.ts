// The oldest browsers that the page runs in. The build lowers syntax for them, and tests/floor checks all that is left.

/** Windows 7 and 8 stop at Chrome 109. Firefox has Intl.Segmenter from 125, and Safari DecompressionStream from 16.4. */
export const oldestBrowsers = { chrome: "109", firefox: "125", safari: "16.4" };

/** The same, as Rolldown and esbuild take them. */
export const targets = Object.entries(oldestBrowsers).map(([name, version]) => name + version);
