// Long loops that leave the page free to draw and to take input.

const sliceMilliseconds = 12;

/** Unlike a timer, a message is neither delayed after a few turns nor slowed in a background tab. */
export function pause(): Promise<unknown> {
  return new Promise((resume) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resume(port1.close());
    port2.postMessage(null);
  });
}

export interface Pace {
  signal?: AbortSignal;
  onProgress?: (fraction: number) => void;
}

export async function forEachInSlices<T>(
  items: readonly T[],
  visit: (item: T, index: number) => void,
  { signal, onProgress }: Pace = {},
): Promise<void> {
  let deadline = performance.now() + sliceMilliseconds;
  for (const [index, item] of items.entries()) {
    visit(item, index);
    if (index % 64 < 63 || performance.now() < deadline) continue;
    onProgress?.(index / items.length);
    await pause();
    signal?.throwIfAborted();
    deadline = performance.now() + sliceMilliseconds;
  }
}
