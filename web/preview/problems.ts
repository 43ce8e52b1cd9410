// Says why a file cannot be read, and what to do instead.

import { ImportProblem } from "../import/source.ts";
import { t } from "../languages/tools-text.ts";
import { whyUnreadable } from "../ui/reasons.ts";

const kinds = {
  pdf: "PDF",
  "word-document": "Word",
  "old-excel": "Excel 97–2003",
  "other-spreadsheet": "OpenDocument / Numbers",
} as const;

/** Any other error is thrown on. */
export function explain(error: unknown): string {
  if (!(error instanceof ImportProblem)) return whyUnreadable(error, "file");
  switch (error.code) {
    case "pdf":
    case "word-document":
      return t("documentFile", { kind: kinds[error.code] });
    case "old-excel":
    case "other-spreadsheet":
      return t("spreadsheetFile", { kind: kinds[error.code] });
    case "too-large":
      return t("listTooLong");
    case "encoding":
      return t("encodingFile");
    case "anki-package":
      return t("ankiFile");
    case "image":
      return t("imageFile");
    case "damaged":
      return t("damagedFile");
    case "empty":
      return t("emptyFile");
    case "unreadable":
      return t("unreadableFile");
  }
}
