// Says why a link or a class page cannot be opened.
import { t } from "../languages/tools-text.ts";
import { Unreadable } from "../model/handout/pack.ts";
import { mostListsInHandout } from "../model/handout/pack-handout.ts";

/** Any other error is thrown on. */
export function whyUnreadable(error: unknown, what: "link" | "file"): string {
  if (!(error instanceof Unreadable)) throw error;
  if (error.reason === "damaged") return t(what === "link" ? "damagedLink" : "damagedFile");
  if (error.reason === "too-many") return t("tooManyLists", { most: mostListsInHandout });
  return t(error.reason === "newer" ? "newerRelease" : "listTooLong");
}
