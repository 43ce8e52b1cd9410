// Says how a kept list differs from the others of its title: two tabs' versions, or the practice and the test.
import { dateText } from "../languages/interface.ts";
import { t } from "../languages/tools-text.ts";
import type { Lesson } from "../model/handout/lesson.ts";
import { library } from "../model/library/library.ts";
import type { ListRecord } from "../model/library/record.ts";
import { isOpen } from "../model/lists/list.ts";

/** Each puts one of a teacher's settings in a pupil's words, or gives nothing where there is little to say. */
const settings: ((lesson: Lesson) => string | false)[] = [
  ({ rules }) => rules.isTest && t("presetTest"),
  ({ rules }) => rules.earlyYears && t("presetEarlyYears"),
  ({ games }) => games.map((game) => t(game)).join(" + "),
  ({ rules }) => t(rules.hints ? "withHints" : "noHints"),
  ({ rules }) => t(rules.clues ? "withClues" : "noClues"),
  ({ rules }) => !rules.showList && t("wordsHidden"),
  ({ rules }) => `${t("wrongGuessesAllowed")}: ${rules.wrongGuesses}`,
  ({ rules }) => rules.wordsInHandout > 0 && t("wordCount", { n: rules.wordsInHandout }),
  ({ rules }) => rules.accentsCount && t("accentsCount"),
];

function settingsThatDiffer({ lesson }: ListRecord, others: readonly ListRecord[]): string[] {
  if (!lesson) return [];
  const differing = settings.filter((say) => others.some((other) => other.lesson && say(other.lesson) !== say(lesson)));
  return differing.flatMap((say) => say(lesson) || []);
}

/** A word that only this list has, or else a clue. Comparing with a hidden list would give its words away. */
function ownText(list: ListRecord, others: readonly ListRecord[]): string[] {
  if (![list, ...others].every(isOpen)) return [];
  const parts = list.lesson ? (["word"] as const) : (["word", "clue"] as const);
  for (const part of parts) {
    const theirs = new Set(others.flatMap(({ entries }) => entries.map((entry) => entry[part])));
    const text = list.entries.find((entry) => entry[part] && !theirs.has(entry[part]))?.[part];
    if (text) return [t("hasText", { text })];
  }
  return [];
}

function whenKept(list: ListRecord, others: readonly ListRecord[]): string {
  const isLatest = others.every(({ changedAt }) => changedAt < list.changedAt);
  const isInSameMinute = others.some(({ changedAt }) => Math.abs(changedAt - list.changedAt) < 60_000);
  const time = dateText(new Date(list.changedAt), {
    day: "numeric",
    month: "short",
    hour: "numeric",
    minute: "2-digit",
    second: isInSameMinute ? "2-digit" : undefined,
  });
  return list.lesson ? t("openedAt", { time }) : t(isLatest ? "newerVersion" : "olderVersion", { time });
}

/** Empty if no other list could be taken for this one. */
export function differenceOf(id: string): string {
  const { records } = library.value;
  const list = records.find((record) => record.id === id);
  const others = records.filter(
    (other) => other !== list && other.title === list?.title && !other.lesson === !list.lesson,
  );
  if (!list || others.length === 0) return "";
  const bySettings = settingsThatDiffer(list, others);
  const doSettingsTell = bySettings.length > 0 && others.every((other) => settingsThatDiffer(list, [other]).length > 0);
  return (doSettingsTell ? bySettings : [...bySettings, whenKept(list, others), ...ownText(list, others)]).join(" · ");
}

export default function Difference({ id }: { id: string }) {
  return <small class="difference">{differenceOf(id)}</small>;
}
