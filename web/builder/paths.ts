// Where the build reads and writes.
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const web = resolve(root, "web");
export const wasmOutput = resolve(root, process.env.UNSOLVED_WASM_DIR ?? "build/wasm");
export const output = resolve(root, process.env.UNSOLVED_OUT_DIR ?? "build");
