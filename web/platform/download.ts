// Hands the user a file.
import { withoutBidiControls } from "./bidi.ts";

const types = {
  html: "text/html;charset=utf-8",
  csv: "text/csv;charset=utf-8",
  json: "application/json;charset=utf-8",
  txt: "text/plain;charset=utf-8",
  zip: "application/zip",
};

export function download(title: string, extension: keyof typeof types, content: BlobPart): void {
  const name =
    withoutBidiControls(title)
      .replace(/[\p{Cc}\\/:*?"<>|.]+/gu, " ")
      .trim() || "Unsolved";
  const href = URL.createObjectURL(new Blob([content], { type: types[extension] }));
  Object.assign(document.createElement("a"), { href, download: `${name}.${extension}` }).click();
  // Safari reads the file only after the user has confirmed.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** The local date as 2030-01-31, which sorts by name and which every spreadsheet reads. Swedish writes it so. */
export const isoDate = (day: Date): string => day.toLocaleDateString("sv");
