// Starts the WebAssembly module from bytes inside the script, since a page on file:// may fetch nothing.
import instantiate from "built:engine-glue";
import { inflate } from "./inflate.ts";
import type { Bindings } from "./types.ts";

export async function loadEngine(): Promise<Bindings> {
  // Imported this way, it follows the first script in the page, which is evaluated while it downloads.
  const { default: binary } = await import("built:engine-binary");
  const wasmBinary = await inflate(binary).arrayBuffer();
  // Without locateFile the glue would resolve a file name against import.meta.url, which an inline script lacks.
  return instantiate({ wasmBinary, locateFile: (name) => name });
}
