// Turns a preview into one saved list, or into one for each group.
import type { ReadEntry } from "../../import/types.ts";
import { dateText } from "../../languages/interface.ts";
import { t } from "../../languages/tools-text.ts";
import { saveList } from "../../model/library/changes.ts";
import { type Entry, type ListContent, maxTitleLength } from "../../model/lists/list.ts";
import { vet } from "../../model/lists/vet.ts";
import type { Draft } from "./draft.ts";
import type { Preview } from "./preview.ts";

/** All of a list but its entries. */
export type Heading = Omit<ListContent, "entries">;

/** The list to choose on Home, and what to say there. */
export interface Saved {
  id: string;
  message: string;
}

/** Past this many groups, the column is more likely a mistake than a term's lessons. */
export const mostListsAtOnce = 100;

/** The title of a list that the teacher has not named. */
export function suggestedTitle(preview: Preview | undefined, fileName = ""): string {
  const untitled = t("untitled", { date: dateText(new Date(), { day: "numeric", month: "long" }) });
  return (preview?.title || fileName.replace(/\.\w+$/, "") || untitled).slice(0, maxTitleLength);
}

const entryOf = ({ word, clue, sentence }: ReadEntry): Entry => ({
  word: word.trim(),
  clue: clue.trim(),
  ...(sentence?.trim() && { sentence: sentence.trim() }),
});

export async function saveAsOne(heading: Heading, { items }: Preview, original: Draft["original"]): Promise<Saved> {
  const id = await saveList({ ...heading, entries: items.map(({ entry }) => entryOf(entry)) }, original);
  return { id, message: t(original && original.id !== id ? "savedAsCopy" : "saved", { title: heading.title }) };
}

/** A long title is cut short before the group is, so that the lists can be told apart. */
function titleWithGroup(title: string, group: string): string {
  if (!group || group === title) return title;
  const ending = ` – ${group}`;
  return ending.length < maxTitleLength
    ? title.slice(0, maxTitleLength - ending.length) + ending
    : group.slice(0, maxTitleLength);
}

export async function saveEachGroup(heading: Heading, { picked }: Preview): Promise<Saved> {
  const groups = new Map<string, Entry[]>(picked.map(({ group = "" }) => [group, []]));
  for (const entry of picked) groups.get(entry.group ?? "")?.push(entryOf(entry));
  const ids: string[] = [];
  // The library shows the latest list first, so the first group is saved last.
  for (const [group, entries] of [...groups].reverse()) {
    // Vetted alone, so that a word which two groups share is in both lists.
    const { kept } = await vet(entries, heading.language);
    if (kept.length > 0)
      ids.push(await saveList({ ...heading, title: titleWithGroup(heading.title, group), entries: kept }));
  }
  return { id: ids.at(-1) ?? "", message: t("savedLists", { n: ids.length }) };
}
