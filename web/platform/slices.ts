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

/** `itemsPerLook` is how many items are visited between looks at the clock, which is slower than a small item. */
export async function forEachInSlices<T>(
  items: readonly T[],
  visit: (item: T, index: number) => void,
  { signal, onProgress, itemsPerLook = 64 }: Pace & { itemsPerLook?: number } = {},
): Promise<void> {
  let deadline = performance.now() + sliceMilliseconds;
  for (const [index, item] of items.entries()) {
    visit(item, index);
    if ((index + 1) % itemsPerLook > 0 || index + 1 === items.length || performance.now() < deadline) continue;
    onProgress?.(index / items.length);
    await pause();
    signal?.throwIfAborted();
    deadline = performance.now() + sliceMilliseconds;
  }
}
