// How sheets, pupils and figures are named, on the screen and in the CSV alike.
import { games } from "../../games/games.ts";
import { interfaceLanguage } from "../../languages/interface.ts";
import { t } from "../../languages/tools-text.ts";
import type { Pupil, Sheet } from "../../model/class/sheets.ts";
import { withoutBidiControls } from "../../platform/bidi.ts";

export interface Row {
  label: string;
  pupil: Pupil;
}

export const titleOf = ({ latest }: Sheet): string => withoutBidiControls(latest.list.title) || t("classHandout");

export const dateOf = (time: number, timeStyle?: "short"): string =>
  new Date(time).toLocaleString(interfaceLanguage.value.tag, { dateStyle: "medium", timeStyle });

export const detailOf = ({ latest }: Sheet): string =>
  [games[latest.game].title(), latest.isTest && t("classTest"), dateOf(latest.finishedAt)].filter(Boolean).join(" · ");

export const shownName = (name: string): string => withoutBidiControls(name).trim() || t("classNoName");

/** Only a word that nobody missed shows 100%. */
export const percentOf = ({ right, asked }: { right: number; asked: number }): string =>
  `${Math.min(Math.round((100 * right) / asked), right < asked ? 99 : 100)}%`;

/** By name. With names hidden they are not sorted, since the order would give them away. */
export function rowsOf(pupils: readonly Pupil[], areHidden: boolean): Row[] {
  if (areHidden) return pupils.map((pupil, place) => ({ pupil, label: t("classPupilNumber", { number: place + 1 }) }));
  const { compare } = new Intl.Collator(interfaceLanguage.value.tag, { numeric: true });
  return pupils.map((pupil) => ({ pupil, label: shownName(pupil.name) })).sort((a, b) => compare(a.label, b.label));
}
