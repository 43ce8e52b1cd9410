// The page's one engine, which is replaced if it ever crashes.

import glue from "built:engine-glue";
import compile from "built:engine-halves";
import { signal } from "@preact/signals";
import { instantiateFirstHalf } from "../../wasm/js/instantiate.ts";
import type { Bindings } from "../../wasm/js/types.ts";

/** The module trapped, or ran out of memory. Whatever it still holds is not to be trusted. */
export class EngineCrash extends Error {}

/** Goes up with each new engine. The App then draws its screen afresh, and a game resumes from its save. */
export const engineNumber = signal(0);

/** A fault that comes straight back is shown to the player, and not retried for ever. */
const mostCrashesInTenSeconds = 3;

let started: ReturnType<typeof start> | undefined;
let whole: Promise<Bindings> | undefined;
let crashTimes: number[] = [];

function replaceEngine(): void {
  started = whole = undefined;
  crashTimes = [...crashTimes.filter((time) => time > Date.now() - 10_000), Date.now()];
  if (crashTimes.length <= mostCrashesInTenSeconds) engineNumber.value = engineNumber.value + 1;
}

/** The bindings return their errors, so anything that one of them throws is a crash. */
function watched(bindings: Bindings): Bindings {
  let hasCrashed = false;
  const call = (name: keyof Bindings, values: unknown[]): unknown => {
    try {
      if (!hasCrashed) return Reflect.apply(bindings[name], undefined, values);
    } catch {
      hasCrashed = true;
      replaceEngine();
    }
    if (!name.startsWith("free")) throw new EngineCrash();
    return undefined;
  };
  return new Proxy(bindings, {
    get: (_, name: keyof Bindings) => (name in bindings ? (...values: unknown[]) => call(name, values) : undefined),
  });
}

async function start() {
  const { bindings, addRest } = await instantiateFirstHalf(glue, await compile("first"));
  return { bindings: watched(bindings), addRest };
}

export function engine(): Promise<Bindings> {
  started ??= start();
  whole ??= Promise.all([started, compile("rest")]).then(async ([{ bindings, addRest }, rest]) => {
    await addRest(rest);
    return bindings;
  });
  return whole;
}

/**
 * The same engine, as soon as the first half of it is there. That is enough for the game in model/play/opening.ts, until
 * someone calls `engine`. Any other use counts as a crash, and the engine that follows a crash is always whole.
 */
export async function earlyEngine(): Promise<Bindings> {
  if (crashTimes.length > 0) return engine();
  started ??= start();
  return (await started).bindings;
}

// A crash only cuts short the event that met it.
addEventListener("error", (event) => event.error instanceof EngineCrash && event.preventDefault());
addEventListener("unhandledrejection", (event) => event.reason instanceof EngineCrash && event.preventDefault());
