// A file that is dropped anywhere on the page, or picked outside the editor, goes to the editor.

import { signal } from "@preact/signals";
import { goTo, route } from "../platform/router.ts";

/** The editor takes it from here. */
export const broughtFile = signal<File | undefined>(undefined);

export function bringFile(file: File): void {
  broughtFile.value = file;
  if (!route.value.startsWith("/edit/")) goTo("new");
}

export function acceptDroppedFiles(): void {
  addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    bringFile(file);
  });
}
