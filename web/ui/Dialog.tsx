// A modal dialog. The browser traps the focus, closes it on Escape, and gives the focus back.
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../languages/tools-text.ts";
import { IconButton } from "./Button.tsx";

export function Dialog({ title, onClose, children }: { title: string; onClose(): void; children: ComponentChildren }) {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => element?.close();
  }, []);
  return (
    <dialog ref={dialog} aria-labelledby={titleId} onClose={onClose} closedby="any">
      <div class="dialog-title">
        <h2 id={titleId}>{title}</h2>
        <IconButton icon="close" label={t("close")} onClick={() => dialog.current?.close()} />
      </div>
      {children}
    </dialog>
  );
}
