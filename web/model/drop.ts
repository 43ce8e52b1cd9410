// A file that is dropped anywhere on the page, or picked outside the editor, goes to the editor or to Class results.

import { signal } from "@preact/signals";
import { goTo, route } from "../platform/router.ts";

/** The editor takes it from here. */
export const broughtFile = signal<File | undefined>(undefined);

/** Class results takes them from here. */
export const broughtResults = signal<readonly (File | string)[] | undefined>(undefined);

/** Sends the files to Class results if that is open or they hold results, and says whether it did. */
export async function divertResults(files: readonly File[]): Promise<boolean> {
  const isOpen = route.value.startsWith("/results");
  if (!isOpen && !(await (await import("./class/files.ts")).holdResults(files))) return false;
  broughtResults.value = files;
  if (!isOpen) goTo("results");
  return true;
}

export async function bringFiles(files: readonly File[]): Promise<void> {
  if (await divertResults(files)) return;
  broughtFile.value = files[0];
  if (!route.value.startsWith("/edit/")) goTo("new");
}

export function acceptDroppedFiles(): void {
  addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  addEventListener("drop", (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0) return;
    event.preventDefault();
    bringFiles(files);
  });
}
