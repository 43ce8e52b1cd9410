// The page's one engine, which is replaced if it ever crashes.

import { signal } from "@preact/signals";
import { loadEngine } from "../../wasm/js/load.ts";
import type { Bindings } from "../../wasm/js/types.ts";

/** The module trapped, or ran out of memory. Whatever it still holds is not to be trusted. */
export class EngineCrash extends Error {}

/** Goes up with each new engine. The App then draws its screen afresh, and a game resumes from its save. */
export const engineNumber = signal(0);

/** A fault that comes straight back is shown to the player, and not retried for ever. */
const mostCrashesInTenSeconds = 3;

let running: Promise<Bindings> | undefined;
let crashTimes: number[] = [];

function replaceEngine(): void {
  running = undefined;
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

export function engine(): Promise<Bindings> {
  running ??= loadEngine().then(watched);
  return running;
}

// A crash only cuts short the event that met it.
addEventListener("error", (event) => event.error instanceof EngineCrash && event.preventDefault());
addEventListener("unhandledrejection", (event) => event.reason instanceof EngineCrash && event.preventDefault());
