// Where the build reads and writes.
import { isAbsolute, relative, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const web = resolve(root, "web");
export const wasmOutput = resolve(root, process.env.UNSOLVED_WASM_DIR ?? "build/wasm");
export const output = resolve(root, process.env.UNSOLVED_OUT_DIR ?? "build");

/** A bundled module's path from web/, with forward slashes. A `built:` module has no path, and keeps its name. */
export const sourceName = (id: string): string => (isAbsolute(id) ? relative(web, id).replaceAll(sep, "/") : id);
