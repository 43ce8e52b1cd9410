// The part of the screen that a phone's or a tablet's own keyboard leaves free.
import { useLayoutEffect, useState } from "preact/hooks";

/** No screen that a game fits on is this low, unless a keyboard has taken the rest. */
const lowestScreen = 260;

/** Undefined unless that keyboard is up. Android shrinks the window for it, and iOS only the visual viewport. */
export function useRoomAboveKeyboard(): { top: string; height: string } | undefined {
  const [room, setRoom] = useState<{ top: string; height: string }>();
  useLayoutEffect(() => {
    const viewport = window.visualViewport;
    if (!viewport || navigator.maxTouchPoints === 0) return;
    let full = { width: innerWidth, height: innerHeight };
    const measure = (): void => {
      if (innerWidth !== full.width || innerHeight > full.height) full = { width: innerWidth, height: innerHeight };
      const isTyping = document.activeElement?.matches(".game input[type=text]") && viewport.scale < 1.05;
      const isCovered = viewport.height < Math.max(0.85 * full.height, lowestScreen);
      setRoom(isTyping && isCovered ? { top: `${viewport.offsetTop}px`, height: `${viewport.height}px` } : undefined);
    };
    const listening = new AbortController();
    for (const type of ["resize", "scroll"]) viewport.addEventListener(type, measure, { signal: listening.signal });
    addEventListener("focusin", measure, { signal: listening.signal });
    return () => listening.abort();
  }, []);
  return room;
}
