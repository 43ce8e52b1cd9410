// Reads Anki's text exports, of notes or of cards: header lines, comments, HTML and cloze deletions.
import { forEachInSlices, type Pace } from "../../platform/slices.ts";
import { isHeader } from "../rules/header.ts";
import type { KnownColumn, Source } from "../source.ts";
import { delimiterOf } from "../split/delimited.ts";
import { sampleLength } from "../text.ts";
import { type Cloze, clozeOfCard, clozesOf } from "./cloze.ts";
import { textOfHtml } from "./html.ts";
import { visitRows } from "./rows.ts";

const setting = /^#(separator|html|tags|columns|notetype|deck|guid|if matches)( column)?:(.*)$/gm;
const markup = /&nbsp;|\[sound:|\{\{c[\d,]+::|<hr id=\W*answer/;
const separators: Record<string, string> = { tab: "\t", comma: ",", semicolon: ";", space: " ", pipe: "|", colon: ":" };

/** Far past the engine's limit for an entry, even with markup. A longer field goes on as it is, to be refused. */
const longestField = 20_000;
/** Each cloze gets a copy of its sentence, so a whole page of them is not taken apart. */
const longestSentence = 2000;
/** More than any note type in common use. It keeps one faulty row from making every row wide. */
const maxFields = 50;

/** The settings among the `#` lines at the top, by names such as `html` and `deck column`. */
function settingsOf(text: string): Map<string, string> {
  const top = /^(?:#.*\n|\n){0,200}/.exec(text)?.[0] ?? "";
  return new Map([...top.matchAll(setting)].map(([, name, column = "", value = ""]) => [name + column, value]));
}

/** Older exports have no header lines. A tag alone is no sign of one: `<b>hi</b>` may be just what was meant. */
export const isAnki = (sample: string): boolean =>
  settingsOf(sample).size > 0 || (sample.includes("\t") && markup.test(sample));

function plainText(field: string, isHtml: boolean): string {
  if (field.length > longestField) return field;
  // The back of a card is its front, this rule, and then the answer.
  const text = isHtml ? textOfHtml(field.split(/<hr id=["']?answer["']?>/).at(-1) ?? "") : field;
  return text
    .replace(/\[(?:sound|anki):[^[\]]*\]|\[\[type:[^[\]]*\]\]/gi, "")
    .replace(/\s+/g, " ")
    .trim();
}

function clozesIn(fields: string[]): Cloze[] {
  const readable = fields.filter(({ length }) => length <= longestSentence);
  const [question = "", answer = ""] = readable;
  const card = clozeOfCard(question, answer);
  return card ? [card] : clozesOf(readable.find((field) => field.includes("{{c")) ?? "");
}

interface Note {
  fields: string[];
  sentence?: string;
  deck: string;
  line: number;
}

/** A card's template repeats the question in every answer. In just a few, as in "sea, sea water", it is meant. */
function dropRepeatedQuestions(notes: Note[]): void {
  const cards = notes.filter(({ sentence }) => !sentence).map(({ fields }) => fields);
  const repeating = cards.filter(([question, answer]) => answer?.startsWith(`${question} `));
  if (repeating.length < 2 || 2 * repeating.length <= cards.length) return;
  for (const fields of repeating) fields[1] = fields[1]?.slice(`${fields[0]} `.length) ?? "";
}

/** `Zoo::Birds` is the deck Birds within Zoo. A deck that nobody has named is called Default. */
const deckName = (path = ""): string => (path === "Default" ? "" : (path.split("::").at(-1)?.trim() ?? ""));

/** The one that the file states, unless a spreadsheet has saved it since with another. */
function delimiterIn(text: string, separator = "tab"): string {
  const stated = new Map(Object.entries(separators)).get(separator.trim().toLowerCase()) ?? separator;
  const notes = text.slice(0, sampleLength).replace(/^#.*/gm, "");
  return notes.includes(stated) ? stated : (delimiterOf(notes) ?? stated);
}

export async function readAnki(text: string, pace: Pace): Promise<Source> {
  const settings = settingsOf(text);
  const delimiter = delimiterIn(text, settings.get("separator") || undefined);
  const isHtml = settings.get("html")?.trim() !== "false";
  const columnOf = (name: string): number => Number(settings.get(`${name} column`)) - 1;
  const notFields = ["guid", "notetype", "deck", "tags"].map(columnOf);
  const fieldsOf = (cells: string[]): string[] =>
    cells.slice(0, maxFields).filter((_, column) => !notFields.includes(column));

  const notes: Note[] = [];
  let width = 1;
  const addNotes = (cells: string[], line: number): void => {
    const fields = fieldsOf(cells).map((field) => plainText(field, isHtml));
    const deck = deckName(cells[columnOf("deck")] ?? settings.get("deck"));
    const clozes = clozesIn(fields);
    for (const { word, clue, sentence } of clozes) notes.push({ fields: [word, clue], sentence, deck, line });
    if (!clozes.length) notes.push({ fields, deck, line });
    width = Math.max(width, clozes.length ? 2 : fields.length);
  };
  await visitRows(text, { delimiter, newline: "\n", comments: "#" }, addNotes, pace);
  // With no settings it may be any table that has some HTML in it, under a header of its own.
  const ownHeader = settings.size === 0 && isHeader(notes[0]?.fields ?? []) ? notes.shift()?.fields : undefined;
  dropRepeatedQuestions(notes);

  const hasClozes = notes.some(({ sentence }) => sentence);
  const hasDecks = notes.some(({ deck }) => deck !== notes[0]?.deck);
  const headers = ownHeader ?? fieldsOf(settings.get("columns")?.split(delimiter) ?? []);
  const columns = Array.from({ length: width }, (_, place): KnownColumn => ({ header: headers[place] }));
  if (hasClozes) columns.splice(0, 2, { role: "word" }, { role: "clue" });
  if (hasClozes) columns.push({ role: "sentence" });
  if (hasDecks) columns.push({ role: "group" });

  const rows: string[][] = [];
  const addRow = ({ fields, sentence = "", deck }: Note): void => {
    const padded = Array.from({ length: width }, (_, place) => fields[place] ?? "");
    rows.push(padded.concat(hasClozes ? sentence : [], hasDecks ? deck : []));
  };
  await forEachInSlices(notes, addRow, { signal: pace.signal });
  return {
    kind: "sheets",
    sheets: [{ rows, lines: notes.map(({ line }) => line), columns }],
    title: (!hasDecks && notes[0]?.deck) || undefined,
  };
}
