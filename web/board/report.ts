// A summary as labelled facts, for the teacher: to copy, to print or to open in a spreadsheet.
import type { View } from "../../wasm/js/types.ts";
import { t } from "../languages/tools-text.ts";
import type { Match } from "../model/play/match.ts";
import { gameTitle } from "./game-title.ts";

export type Fact = readonly [label: string, value: string | number];

export function figuresOf({ game }: Match, view: View): Fact[] {
  const particular: Fact = game === "hangman" ? [t("hints"), view.hints] : [t("levelReached"), view.bestLevel];
  return [[t("right"), view.right], [t("missed"), view.missed], particular];
}

/** Both games give the same columns, so that a class's files can be put under one another. */
export function reportOf(match: Match, view: View, name: string, date: string): Fact[] {
  const isHangman = match.game === "hangman";
  return [
    [t("name"), name.trim()],
    [t("showList"), match.list.title],
    [t("game"), gameTitle(match.game, match.list)],
    [t("date"), date],
    [t("words"), match.entries.length],
    [t("right"), view.right],
    [t("missed"), view.missed],
    [t("hints"), isHangman ? view.hints : ""],
    [t("levelReached"), isHangman ? "" : view.bestLevel],
    [t("missedWords"), view.missedWords.map(({ text }) => text).join(", ")],
  ];
}
