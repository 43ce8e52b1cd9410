// Brings the preview into view after a paste or a file. On a phone it lies below the fields.
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Preview } from "../../preview/preview.ts";

/** Gives a ref for the preview's card, and a function that asks for the next preview with words to be shown. */
export function useReveal(preview: Preview | undefined) {
  const card = useRef<HTMLElement>(null);
  const isWanted = useRef(false);
  useLayoutEffect(() => {
    if (!isWanted.current || !preview?.items.length || !card.current) return;
    isWanted.current = false;
    const isLow = card.current.getBoundingClientRect().top > innerHeight / 2;
    if (isLow) card.current.scrollIntoView();
  }, [preview]);
  const revealNext = (): void => {
    isWanted.current = true;
  };
  return [card, revealNext] as const;
}
