// Makes next week's list from the words that the class found hardest.
import { wellFormed } from "../../../wasm/js/boundary.ts";
import { withoutBidiControls } from "../../platform/bidi.ts";
import { saveList } from "../library/changes.ts";
import { library, libraryIsRead } from "../library/library.ts";
import { contentOf, type Entry, isOpen, isSameContent, type ListContent, maxTitleLength } from "../lists/list.ts";
import { shelf } from "../lists/shelf.ts";
import type { ClassTable } from "./sheets.ts";

/** The list here that has more than half of the table's words: the one of the same title, or else with the most. */
async function sourceOf({ sheet, words }: ClassTable): Promise<ListContent | undefined> {
  const { title, language } = sheet.latest.list;
  const asked = new Set(words.map(({ text }) => text));
  const lists = await Promise.all(
    shelf()
      .filter((list) => list.language === language && isOpen(list))
      .map(contentOf),
  );
  return lists
    .map((list) => ({ list, shared: list.entries.filter(({ word }) => asked.has(word)).length }))
    .filter(({ shared }) => 2 * shared > asked.size)
    .sort((a, b) => Number(b.list.title === title) - Number(a.list.title === title) || b.shared - a.shared)[0]?.list;
}

/** Returns the id of the new list, or of its twin if it has been made before. */
export async function saveHardest(table: ClassTable, title: string): Promise<string> {
  await libraryIsRead();
  const source = await sourceOf(table);
  const entries = new Map(source?.entries.map((entry) => [entry.word, entry]));
  const entryFor = (text: string): Entry[] => {
    const entry = entries.get(text);
    // A word that has gone from the teacher's own list was a mistake that has been corrected since.
    return entry ? [entry] : source?.title === table.sheet.latest.list.title ? [] : [{ word: text, clue: "" }];
  };
  const content: ListContent = {
    title: wellFormed(withoutBidiControls(title).slice(0, maxTitleLength)),
    language: table.sheet.latest.list.language,
    letters: source?.letters,
    entries: table.words.flatMap(({ text }) => entryFor(text)).slice(0, table.hardWords),
  };
  return library.value.records.find((list) => !list.lesson && isSameContent(list, content))?.id ?? saveList(content);
}
