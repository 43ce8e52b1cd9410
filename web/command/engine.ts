// Takes the place of platform/engine.ts in the command, which has the engine in one piece and no page to redraw.
import glue from "built:engine-glue";
import compile from "built:engine-module";
import { instantiate } from "../../wasm/js/instantiate.ts";
import type { Bindings } from "../../wasm/js/types.ts";

let started: Promise<Bindings> | undefined;

export function engine(): Promise<Bindings> {
  started ??= compile().then(async (module) => (await instantiate(glue, module)).bindings);
  return started;
}

export const earlyEngine = engine;

/** After a crash its memory is not to be trusted, and the next file needs a new one. */
export function dropEngine(): void {
  started = undefined;
}
