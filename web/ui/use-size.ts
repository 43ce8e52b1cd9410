// The size of a box that the style sheet lays out, for fitting tiles into it.
import { useLayoutEffect, useRef, useState } from "preact/hooks";

export interface Size {
  width: number;
  height: number;
}

/** If what is drawn from the size changes a size in turn, that must wait for the next frame. */
export function useSize<T extends HTMLElement>(when: "at-once" | "next-frame" = "at-once") {
  const box = useRef<T>(null);
  const [size, setSize] = useState<Size>({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const measure = (): void =>
      setSize({ width: box.current?.offsetWidth ?? 0, height: box.current?.offsetHeight ?? 0 });
    const observer = new ResizeObserver(when === "at-once" ? measure : () => requestAnimationFrame(measure));
    // Of the border box, which a scroll bar cannot change; otherwise each answer could raise the question again.
    if (box.current) observer.observe(box.current, { box: "border-box" });
    return () => observer.disconnect();
  }, []);
  return [box, size] as const;
}
