// The result of slow work, for a component to draw.
import { useLayoutEffect, useState } from "preact/hooks";

/** Undefined until the first result. A change of `inputs` aborts work in progress; a failure goes to the App. */
export function useAsync<T>(work: (signal: AbortSignal) => Promise<T>, inputs: readonly unknown[]): T | undefined {
  const [settled, setSettled] = useState<{ value?: T; error?: unknown }>({});
  useLayoutEffect(() => {
    const controller = new AbortController();
    const settle = (result: typeof settled): unknown => controller.signal.aborted || setSettled(result);
    work(controller.signal).then(
      (value) => settle({ value }),
      (error: unknown) => settle({ error }),
    );
    return () => controller.abort();
  }, [...inputs]);
  if ("error" in settled) throw settled.error;
  return settled.value;
}
