// Keeps the focus in the answer field where there is a real keyboard, so that the player can always type on.
import { useLayoutEffect, useRef } from "preact/hooks";
import { hasRealKeyboard } from "../../ui/typing.ts";

/** The field also takes the focus when one of `changes` does, since the control that had it may just have gone. */
export function useFieldFocus(changes: readonly unknown[]) {
  const field = useRef<HTMLInputElement>(null);
  // Behind an open dialog the field is inert, and this does nothing.
  const focus = (): void => {
    if (hasRealKeyboard()) field.current?.focus({ preventScroll: true });
  };
  useLayoutEffect(focus, [...changes]);
  useLayoutEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true };
    // Someone who presses tiles with Tab and Enter keeps their place, until they type a letter.
    const onClick = ({ detail, target }: MouseEvent): unknown =>
      detail > 0 && (target as Element).closest("button, label") && setTimeout(focus);
    const onKeyDown = ({ key, ctrlKey, metaKey }: KeyboardEvent): unknown =>
      /^(\S|Backspace|Dead|Process)$/u.test(key) && !ctrlKey && !metaKey && focus();
    addEventListener("click", onClick, options);
    addEventListener("keydown", onKeyDown, options);
    addEventListener("close", focus, options);
    return () => listening.abort();
  }, []);
  return field;
}
