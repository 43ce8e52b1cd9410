// Keeps the preview up with the draft, in the background.
import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { type Input, type Preview, previewOf } from "../../preview/preview.ts";
import { useAsync } from "../../ui/use-async.ts";

/**
 * While `isHeld`, the preview stays as it is. That is for typing in a cell: a word that is empty or a repeat for one
 * keystroke would otherwise lose its row, and a long list would be read again at every key.
 */
export function usePreview(wanted: Input, isHeld: boolean) {
  /** A signal, so that only the progress bar is drawn again as it moves. */
  const progress = useSignal<number | undefined>(undefined);
  const shown = useRef(wanted);
  const pending = useRef<Promise<Preview>>(undefined);
  if (!isHeld) shown.current = wanted;
  const input = shown.current;

  async function make(from: Input, signal?: AbortSignal): Promise<Preview> {
    const onProgress = (fraction: number): void => {
      if (!signal?.aborted) progress.value = fraction;
    };
    try {
      return await previewOf(from, { signal, onProgress });
    } finally {
      if (!signal?.aborted) progress.value = undefined;
    }
  }

  const preview = useAsync((signal) => {
    pending.current = make(input, signal);
    return pending.current;
  }, Object.values(input));

  /** The preview of the draft as it is now. Undefined if a later change overtakes it. */
  const latest = async (): Promise<Preview | undefined> =>
    (isHeld ? make(wanted) : pending.current)?.catch(() => undefined);

  return { preview, progress, latest };
}
