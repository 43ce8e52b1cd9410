// Says why a word or a row is left out of a list.
import type { ErrorCode } from "../../wasm/js/types.ts";
import { t } from "../languages/tools-text.ts";

export type LeftOutReason = ErrorCode | "title" | "group" | "header" | "note" | "no-word" | "removed";

const reasons = {
  title: "isTitle",
  group: "isGroupName",
  removed: "isRemoved",
  header: "isHeader",
  note: "isNote",
  "no-word": "noWord",
  "too-long": "tooLong",
  duplicate: "isRepeat",
} as const;

/** Short enough to quote in a message. */
export const shortened = (text: string): string => text.replace(/^(.{40}).+/su, "$1…");

export function leftOutRemark(text: string, reason: LeftOutReason): string {
  return t("leftOutBecause", {
    word: shortened(text),
    reason: t(reason in reasons ? reasons[reason as keyof typeof reasons] : "noLetter"),
  });
}
