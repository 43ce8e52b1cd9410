// The two things that travel packed: a teacher's handout, and a friend's secret phrase.

import * as v from "valibot";
import { maxListBytes } from "../../../wasm/js/generated/facts.ts";
import { contentFields, contentOf, type ListContent, languageSchema, type Playable, withRows } from "../lists/list.ts";
import { vet } from "../lists/vet.ts";
import { defaultRules, type Rules } from "../rules.ts";
import { hashOf } from "./hash.ts";
import { type Choices, choicesFields, type Lesson, type Stamp, stampSchema } from "./lesson.ts";
import { checked, pack, Unreadable, unpack } from "./pack.ts";

/** Five times a whole curriculum, and few enough for Home to draw them all. */
export const mostListsInHandout = 1000;

const handoutVersion = 2;
const phraseVersion = 1;

/** The lists are counted before each is checked. */
const handoutSchema = v.object({ ...choicesFields, lists: v.pipe(v.array(v.unknown()), v.minLength(1)) });

const phraseSchema = v.object({ phrase: v.string(), language: languageSchema });

export interface HandedList extends ListContent {
  id: string;
  lesson: Lesson;
  stamp?: Stamp;
}

const unusualRules = (rules: Rules) =>
  Object.entries(rules).filter(([name, value]) => defaultRules[name as keyof Rules] !== value);

/** Equal for equal settings. It is part of a list's id, and a new rule does not change it while that has its default. */
export const settingsText = ({ games, rules, hangmanTitle }: Choices): string =>
  JSON.stringify([[...games].sort(), unusualRules(rules).sort(), hangmanTitle]);

/** A list that came by link was not edited here, so it is passed on under the edition that it came with. */
const stampOf = ({ id, origin, changedAt, stamp }: Playable): Stamp => ({
  key: hashOf(id).toString(36),
  edition: (origin === "handout" ? stamp?.edition : changedAt) ?? 0,
});

/** Throws Unreadable if it is more than could be opened again. */
export async function packHandout(
  lists: readonly Playable[],
  { games, rules, hangmanTitle }: Choices,
): Promise<string> {
  if (lists.length > mostListsInHandout) throw new Unreadable("too-many");
  const asSent = async (list: Playable) => ({ ...withRows(await contentOf(list)), ...stampOf(list) });
  return pack(handoutVersion, {
    lists: await Promise.all(lists.map(asSent)),
    games,
    // Leaving out what is usual makes for a coarser QR code.
    rules: Object.fromEntries(unusualRules(rules)),
    hangmanTitle: hangmanTitle.trim() || undefined,
  });
}

/** Throws Unreadable unless the engine can play it. Its size comes first, as the engine takes seconds to fill up. */
export async function checkList({ entries, language }: Omit<ListContent, "title">): Promise<void> {
  const text = entries.map(({ word, clue, sentence = "" }) => word + clue + sentence).join("");
  if (new TextEncoder().encode(text).length > maxListBytes) throw new Unreadable("too-large");
  if ((await vet(entries, language)).kept.length === 0) throw new Unreadable("damaged");
}

/** Version 1 has no stamps, so a list is named for its handout and its place there. */
const listOfVersion1 = (sent: unknown, lesson: Lesson, place: number): HandedList => ({
  ...checked(sent, v.object(contentFields)),
  id: `h${lesson.seed.toString(36)}-${place}`,
  lesson,
});

/** The id does not depend on the words, so a corrected list finds its saved games. */
function listOfVersion2(sent: unknown, lesson: Lesson): HandedList {
  const { key, edition, ...content } = checked(sent, v.object({ ...contentFields, ...stampSchema.entries }));
  return { ...content, id: `h${key}-${hashOf(settingsText(lesson) + content.title)}`, lesson, stamp: { key, edition } };
}

/** Checks all of it, or throws Unreadable. */
export async function unpackHandout(text: string): Promise<HandedList[]> {
  const { packed, version, value } = await unpack(text, handoutVersion);
  const { lists: sent, ...choices } = checked(value, handoutSchema);
  if (sent.length > mostListsInHandout) throw new Unreadable("too-many");
  const lesson = { ...choices, seed: hashOf(packed) };
  const lists = sent.map((list, place) =>
    version === 1 ? listOfVersion1(list, lesson, place) : listOfVersion2(list, lesson),
  );
  if (new Set(lists.map(({ id }) => id)).size < lists.length) throw new Unreadable("damaged");
  for (const list of lists) await checkList(list);
  return lists;
}

export const packPhrase = (phrase: string, language: string): Promise<string> =>
  pack(phraseVersion, { phrase, language });

export async function unpackPhrase(text: string): Promise<v.InferOutput<typeof phraseSchema>> {
  const { phrase, language } = checked((await unpack(text, phraseVersion)).value, phraseSchema);
  await checkList({ language, entries: [{ word: phrase, clue: "" }] });
  return { phrase, language };
}
