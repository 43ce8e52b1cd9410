// Opens the two things that travel packed: a teacher's handout, and a friend's secret phrase.

import * as v from "valibot";
import { maxListBytes } from "../../../wasm/js/generated/facts.ts";
import { builtInLists } from "../lists/built-in.ts";
import { contentFields, contentOf, type ListContent, languageSchema } from "../lists/list.ts";
import { vet } from "../lists/vet.ts";
import { hashOf } from "./hash.ts";
import { choicesFields, type Lesson, type Stamp, settingsText, stampSchema } from "./lesson.ts";
import { checked, pack, Unreadable, unpack } from "./pack.ts";
import { handoutVersion, mostListsInHandout, stampOf } from "./pack-handout.ts";

export { packHandout } from "./pack-handout.ts";

const phraseVersion = 1;

/** The lists are counted before each is checked. */
const handoutSchema = v.object({ ...choicesFields, lists: v.pipe(v.array(v.unknown()), v.minLength(1)) });

const stampedSchema = v.object({ ...contentFields, ...stampSchema.entries });
const byNameSchema = v.object({ builtIn: v.string() });

const phraseSchema = v.object({ phrase: v.string(), language: languageSchema });

export interface HandedList extends ListContent {
  id: string;
  lesson: Lesson;
  stamp?: Stamp;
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

/** Only a later release can have sent a name that this one does not know. */
async function builtInNamed(name: string): Promise<ListContent & Stamp> {
  const list = builtInLists.find(({ id }) => id === name);
  if (!list) throw new Unreadable("newer");
  return { ...(await contentOf(list)), ...stampOf(list) };
}

/** The id does not depend on the words, so a corrected list finds its saved games. */
async function listOfVersion2(sent: unknown, lesson: Lesson): Promise<HandedList> {
  const { key, edition, ...content } = v.is(byNameSchema, sent)
    ? await builtInNamed(sent.builtIn)
    : checked(sent, stampedSchema);
  return { ...content, id: `h${key}-${hashOf(settingsText(lesson) + content.title)}`, lesson, stamp: { key, edition } };
}

/** Checks all of it, or throws Unreadable. */
export async function unpackHandout(text: string): Promise<HandedList[]> {
  const { packed, version, value } = await unpack(text, handoutVersion);
  const { lists: sent, ...choices } = checked(value, handoutSchema);
  if (sent.length > mostListsInHandout) throw new Unreadable("too-many");
  const lesson = { ...choices, seed: hashOf(packed) };
  const lists = await Promise.all(
    sent.map(async (list, place) =>
      version === 1 ? listOfVersion1(list, lesson, place) : listOfVersion2(list, lesson),
    ),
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
