// A modal dialog. The browser traps the focus, closes it on Escape, and gives the focus back.
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../languages/tools-text.ts";
import { IconButton } from "./Button.tsx";
import "./Dialog.css";

interface Props {
  title: string;
  fillsScreen?: boolean;
  onClose(): void;
  children: ComponentChildren;
}

export function Dialog({ title, fillsScreen, onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => element?.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      class={fillsScreen ? "fills-screen" : undefined}
      aria-labelledby={titleId}
      onClose={onClose}
      closedby="any"
    >
      <div class="dialog-title">
        <h2 id={titleId} dir="auto">
          {title}
        </h2>
        <IconButton icon="close" label={t("close")} onClick={() => dialog.current?.close()} />
      </div>
      {children}
    </dialog>
  );
}
