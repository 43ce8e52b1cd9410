// The two things that travel packed: a teacher's handout, and a friend's secret phrase.

import * as v from "valibot";
import { maxListBytes } from "../../../wasm/js/generated/facts.ts";
import { contentFields, type ListContent, languageSchema, withRows } from "../lists/list.ts";
import { vet } from "../lists/vet.ts";
import { defaultRules, type Rules } from "../rules.ts";
import { type Choices, choicesFields, type Lesson } from "./lesson.ts";
import { pack, Unreadable, unpack } from "./pack.ts";

export const mostListsInHandout = 100;

const handoutSchema = v.object({
  ...choicesFields,
  lists: v.pipe(v.array(v.object(contentFields)), v.minLength(1), v.maxLength(mostListsInHandout)),
});

const phraseSchema = v.object({ phrase: v.string(), language: languageSchema });

export interface HandedList extends ListContent {
  id: string;
  lesson: Lesson;
}

/** FNV-1a. It names a handout's lists and seeds their puzzles, so it must never change. */
function hashOf(text: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash >>> 0;
}

export function packHandout(lists: ListContent[], { games, rules, hangmanTitle }: Choices): Promise<string> {
  // Leaving out what is usual makes for a coarser QR code.
  const unusual = Object.entries(rules).filter(([name, value]) => defaultRules[name as keyof Rules] !== value);
  return pack({
    lists: lists.map(withRows),
    games,
    rules: Object.fromEntries(unusual),
    hangmanTitle: hangmanTitle.trim() || undefined,
  });
}

/** Throws Unreadable unless the engine can play it. Its size comes first, as the engine takes seconds to fill up. */
export async function checkList({ entries, language }: Omit<ListContent, "title">): Promise<void> {
  const bytes = new TextEncoder().encode(entries.map(({ word, clue }) => word + clue).join("")).length;
  if (bytes > maxListBytes) throw new Unreadable("too-large");
  if ((await vet(entries, language)).kept.length === 0) throw new Unreadable("damaged");
}

/** Checks all of it, or throws Unreadable. */
export async function unpackHandout(packed: string): Promise<HandedList[]> {
  const { lists, ...choices } = await unpack(packed, handoutSchema);
  for (const list of lists) await checkList(list);
  const seed = hashOf(packed);
  return lists.map((list, place) => ({ ...list, id: `h${seed.toString(36)}-${place}`, lesson: { ...choices, seed } }));
}

export const packPhrase = (phrase: string, language: string): Promise<string> => pack({ phrase, language });

export async function unpackPhrase(packed: string): Promise<v.InferOutput<typeof phraseSchema>> {
  const { phrase, language } = await unpack(packed, phraseSchema);
  await checkList({ language, entries: [{ word: phrase, clue: "" }] });
  return { phrase, language };
}
