// A summary as labelled facts, for the teacher: to copy, to print or to open in a spreadsheet.
import type { View } from "../../wasm/js/types.ts";
import { t } from "../languages/tools-text.ts";
import type { Match } from "../model/play/match.ts";
import type { GameModule } from "./game.ts";

export type Fact = readonly [label: string, value: string | number];

const labels = { hints: "hints", bestLevel: "levelReached" } as const;

export function figuresOf({ figure }: GameModule, view: View): Fact[] {
  return [
    [t("right"), view.right],
    [t("missed"), view.missed],
    [t(labels[figure]), view[figure]],
  ];
}

/** Every game gives the same columns, so that a class's files can be put under one another. */
export function reportOf(game: GameModule, match: Match, view: View, name: string, date: string): Fact[] {
  const ifItHas = (figure: GameModule["figure"]): Fact => [
    t(labels[figure]),
    game.figure === figure ? view[figure] : "",
  ];
  return [
    [t("name"), name.trim()],
    [t("showList"), match.list.title],
    [t("game"), game.title(match.list)],
    [t("date"), date],
    [t("words"), match.entries.length],
    [t("right"), view.right],
    [t("missed"), view.missed],
    ifItHas("hints"),
    ifItHas("bestLevel"),
    [t("missedWords"), view.missedWords.map(({ text }) => text).join(", ")],
  ];
}
