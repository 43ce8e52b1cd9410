// Says why a word or a row is left out of a list.
import type { ErrorCode } from "../../wasm/js/types.ts";
import { t } from "../languages/tools-text.ts";
import type { SkipReason } from "../model/lists/list.ts";

export type LeftOutReason = ErrorCode | SkipReason;

const reasons = {
  title: "isTitle",
  header: "isHeader",
  note: "isNote",
  "no-word": "noWord",
  "too-long": "tooLong",
  duplicate: "isRepeat",
} as const;

export function leftOutRemark(text: string, reason: LeftOutReason): string {
  const word = text.length > 40 ? `${text.slice(0, 40)}…` : text;
  return t("leftOutBecause", {
    word,
    reason: t(reason in reasons ? reasons[reason as keyof typeof reasons] : "noLetter"),
  });
}
