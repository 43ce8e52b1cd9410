// Ctrl+Z or Cmd+Z takes back a move, unless there is typing to take back first.
import { useLayoutEffect } from "preact/hooks";
import type { Match } from "../../model/play/match.ts";

export function useUndoKey(match: Match): void {
  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      const isEditing = event.target instanceof HTMLInputElement && event.target.value && !event.target.readOnly;
      const isZ = /^[a-z]$/i.test(event.key) ? event.key.toLowerCase() === "z" : event.code === "KeyZ";
      if (!isZ || !(event.ctrlKey || event.metaKey) || event.altKey || event.shiftKey || isEditing) return;
      event.preventDefault();
      if (!event.repeat) match.play("undo");
    };
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, [match]);
}
