// Decides whether a list that has just arrived is a new one, or another edition of one that came before.

import { builtInLists } from "../lists/built-in.ts";
import { type Entry, isSameContent } from "../lists/list.ts";
import type { HandedList } from "./handout.ts";
import { settingsText } from "./lesson.ts";

export interface Arrived {
  /** The edition to play, under the id that has the pupil's games. */
  list: HandedList;
  /** "outdated" if the pupil already has a later edition, which stays. */
  outcome: "new" | "unchanged" | "updated" | "outdated";
}

/** The part of an edition that gives the order. */
export const editionOf = ({ stamp }: Pick<HandedList, "stamp">): number => Math.floor(stamp?.edition ?? 0);

/** More than half of the longer list. A correction changes a few words, and next week's list nearly all. */
export function shareMostWords(some: readonly Pick<Entry, "word">[], others: readonly Pick<Entry, "word">[]): boolean {
  const words = new Set(some.map(({ word }) => word));
  return 2 * others.filter(({ word }) => words.has(word)).length > Math.max(some.length, others.length);
}

async function isMadeFromBuiltIn({ language, entries }: HandedList): Promise<boolean> {
  const lists = builtInLists.filter((list) => list.language === language);
  return (await Promise.all(lists.map((list) => list.entries()))).some((others) => shareMostWords(entries, others));
}

async function earlierEdition(list: HandedList, kept: readonly HandedList[]): Promise<HandedList | undefined> {
  const { id, title, language, entries, lesson, stamp } = list;
  const sameId = kept.find((other) => other.id === id);
  if (sameId || !stamp) return sameId;

  // With other settings it is another handout, such as the test after the practice.
  const settings = settingsText(lesson);
  const candidates = kept.filter(
    (other) => (other.stamp ? other.stamp.key === stamp.key : true) && settingsText(other.lesson) === settings,
  );
  // A teacher who gives a list a new title and new words has made a new list of it.
  const sameKey = candidates.find(
    (other) => other.stamp && (other.title === title || shareMostWords(other.entries, entries)),
  );
  if (sameKey) return sameKey;

  // Version 1 does not say whose list it is, so it is known by its looks. Two teachers' copies of a built-in list look
  // alike too, so those are left apart.
  const lookalike = candidates.find(
    (other) =>
      !other.stamp && other.title === title && other.language === language && shareMostWords(other.entries, entries),
  );
  return lookalike && !(await isMadeFromBuiltIn(lookalike)) ? lookalike : undefined;
}

function compare(list: HandedList, earlier?: HandedList): Arrived {
  if (!earlier) return { list, outcome: "new" };
  const isSame = isSameContent(list, earlier);
  if (editionOf(list) < editionOf(earlier)) return { list: earlier, outcome: isSame ? "unchanged" : "outdated" };
  return { list: { ...list, id: earlier.id }, outcome: isSame ? "unchanged" : "updated" };
}

/** `kept` holds the lists of earlier handouts. No two of `lists` take the place of the same one. */
export async function matchEditions(lists: readonly HandedList[], kept: readonly HandedList[]): Promise<Arrived[]> {
  const taken = new Set(lists.map(({ id }) => id));
  const arrived: Arrived[] = [];
  for (const list of lists) {
    const free = kept.filter(({ id }) => id === list.id || !taken.has(id));
    const earlier = await earlierEdition(list, free);
    if (earlier) taken.add(earlier.id);
    arrived.push(compare(list, earlier));
  }
  return arrived;
}
