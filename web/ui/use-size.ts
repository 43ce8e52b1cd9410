// The size of a box that the style sheet lays out, for fitting tiles into it.
import { useLayoutEffect, useRef, useState } from "preact/hooks";

export interface Size {
  width: number;
  height: number;
}

export function useSize<T extends HTMLElement>() {
  const box = useRef<T>(null);
  const [size, setSize] = useState<Size>({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(() =>
      setSize({ width: box.current?.offsetWidth ?? 0, height: box.current?.offsetHeight ?? 0 }),
    );
    // Of the border box, which a scroll bar cannot change; otherwise each answer could raise the question again.
    if (box.current) observer.observe(box.current, { box: "border-box" });
    return () => observer.disconnect();
  }, []);
  return [box, size] as const;
}
