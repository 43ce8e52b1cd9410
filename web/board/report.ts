// A summary as labelled facts, for the teacher: to copy, to print or to open in a spreadsheet.
import type { View } from "../../wasm/js/types.ts";
import { t } from "../languages/tools-text.ts";
import type { Match } from "../model/play/match.ts";
import type { GameModule } from "./game.ts";

export type Fact = readonly [label: string, value: string | number];

const labels = { hints: "hints", bestLevel: "levelReached" } as const;

export function figuresOf({ figure }: GameModule, view: View): Fact[] {
  const verdicts: Fact[] = [
    [t("right"), view.right],
    [t("missed"), view.missed],
  ];
  const hasFigure = figure && !view.isTest && (figure !== "bestLevel" || view.highestLevel > 0);
  if (hasFigure) verdicts.push([t(labels[figure]), view[figure]]);
  // Any game has hints once a clue has been asked for.
  if (figure !== "hints" && view.hints > 0) verdicts.push([t("hints"), view.hints]);
  return verdicts;
}

/** Every game gives the same columns, so that a class's files can be put under one another. */
export function reportOf(game: GameModule, match: Match, name: string, date: string): Fact[] {
  const { result } = match.moment.value.view;
  const ifItHas = (figure: keyof typeof labels): Fact => [
    t(labels[figure]),
    game.figure === figure || result[figure] > 0 ? result[figure] : "",
  ];
  return [
    [t("name"), name.trim()],
    [t("showList"), match.list.title],
    [t("game"), game.title(match.list)],
    [t("date"), date],
    [t("words"), result.words],
    [t("right"), result.right],
    [t("missed"), result.missed],
    ifItHas("hints"),
    ifItHas("bestLevel"),
    [t("missedWords"), result.missedWords.map(({ text }) => text).join(", ")],
  ];
}
