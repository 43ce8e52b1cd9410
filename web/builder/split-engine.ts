// Cuts the engine in two, so that the first game starts before most of it has downloaded, however large it grows.
// Binaryen's wasm-split does the cutting, by a record of which functions a rehearsal called.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { instantiate } from "../../wasm/js/instantiate.ts";
import { wasmOutput } from "./paths.ts";

export interface Halves {
  first: Buffer<ArrayBuffer>;
  rest: Buffer<ArrayBuffer>;
}

const seeds = Array.from({ length: 100 }, (_, seed) => seed);

/** What Emscripten may use. Its optimised output no longer lists them. */
const features = ["mutable-globals", "sign-ext", "bulk-memory", "nontrapping-float-to-int"];

function wasmSplit(folder: string, ...options: string[]): void {
  const program = join(readFileSync(join(wasmOutput, "binaryen-root"), "utf8").trim(), "bin/wasm-split");
  const flags = features.map((feature) => `--enable-${feature}`);
  execFileSync(program, [join(wasmOutput, "unsolved.wasm"), ...flags, ...options], { cwd: folder });
}

async function profileOf(instrumented: Buffer<ArrayBuffer>): Promise<Uint8Array> {
  const { default: glue } = await import(pathToFileURL(join(wasmOutput, "unsolved.mjs")).href);
  const { bindings, exports } = await instantiate(glue, await WebAssembly.compile(instrumented));
  // Imported only now, because it needs the facts that this same build writes first.
  (await import("./rehearsal.ts")).rehearse(bindings, seeds);
  const memory = Object.values(exports).find((value) => value instanceof WebAssembly.Memory) as WebAssembly.Memory;
  const writeProfile = exports.__write_profile as (address: number, room: number) => number;
  // The engine is not used again, so the profile may overwrite its memory.
  return new Uint8Array(memory.buffer, 0, writeProfile(0, memory.buffer.byteLength));
}

export async function splitEngine(): Promise<Halves> {
  const folder = mkdtempSync(join(tmpdir(), "unsolved-"));
  const read = (name: string): Buffer<ArrayBuffer> => readFileSync(join(folder, name));
  try {
    wasmSplit(folder, "--instrument", "-o", "instrumented");
    writeFileSync(join(folder, "profile"), await profileOf(read("instrumented")));
    wasmSplit(folder, "--profile=profile", "--export-prefix=%", "-o1", "first", "-o2", "rest");
    return { first: read("first"), rest: read("rest") };
  } finally {
    rmSync(folder, { recursive: true });
  }
}
