// Turns a preview into one list, or into one for each group.
import type { ReadEntry } from "../import/types.ts";
import { type Entry, type ListContent, maxTitleLength } from "../model/lists/list.ts";
import { vet } from "../model/lists/vet.ts";
import { tagFromFile } from "./list-language.ts";
import type { LeftOut, Preview } from "./preview.ts";

/** All of a list but its entries. */
export type Heading = Omit<ListContent, "entries">;

/** The title that the text gives itself, or else the file's name. Empty if there is neither. */
export const ownTitle = (preview: Preview | undefined, fileName: string): string =>
  (preview?.title || fileName.replace(/\.\w+$/, "")).slice(0, maxTitleLength);

const entryOf = ({ word, clue, sentence }: ReadEntry): Entry => ({
  word: word.trim(),
  clue: clue.trim(),
  ...(sentence?.trim() && { sentence: sentence.trim() }),
});

export const oneList = (heading: Heading, { items }: Preview): ListContent => ({
  ...heading,
  entries: items.map(({ entry }) => entryOf(entry)),
});

/** A long title is cut short before the group is, so that the lists can be told apart. */
function titleWithGroup(title: string, group: string): string {
  if (!group || group === title) return title;
  const ending = ` – ${group}`;
  return ending.length < maxTitleLength
    ? title.slice(0, maxTitleLength - ending.length) + ending
    : group.slice(0, maxTitleLength);
}

export interface GroupList {
  /** "" for the entries that are in none. */
  group: string;
  /** It has no entries if the engine refused them all. */
  list: ListContent;
  refused: Pick<LeftOut, "refused" | "reason">[];
}

export async function listOfEachGroup(heading: Heading, { picked, isLanguageChosen }: Preview): Promise<GroupList[]> {
  const groups = new Map<string, ReadEntry[]>(picked.map(({ group = "" }) => [group, []]));
  for (const entry of picked) groups.get(entry.group ?? "")?.push(entry);
  const lists: GroupList[] = [];
  for (const [group, entries] of groups) {
    const language = (!isLanguageChosen && tagFromFile(entries[0]?.language)) || heading.language;
    // Vetted alone, so that a word which two groups share is in both lists.
    const { kept, leftOut } = await vet(entries.map(entryOf), language);
    lists.push({
      group,
      list: { ...heading, language, title: titleWithGroup(heading.title, group), entries: kept },
      refused: [...leftOut].map(([index, reason]) => ({ refused: entries[index], reason })),
    });
  }
  return lists;
}
