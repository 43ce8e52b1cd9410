// Starts the WebAssembly module from bytes inside the script, since a page on file:// may fetch nothing.
import binary from "built:engine-binary";
import instantiate from "built:engine-glue";
import { inflate } from "./inflate.ts";
import type { Bindings } from "./types.ts";

export async function loadEngine(): Promise<Bindings> {
  const wasmBinary = await inflate(binary).arrayBuffer();
  // Without locateFile the glue would resolve a file name against import.meta.url, which an inline script lacks.
  return instantiate({ wasmBinary, locateFile: (name) => name });
}
