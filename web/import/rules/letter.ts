// The rules that set aside what an email or a letter puts round a list. They come first, since a signature can be
// longer than the list.
import { chatStamp } from "../split/separators.ts";
import { isSingle, type Row, sampleOf, type Table } from "../table.ts";
import { folded, isPhrase, startOf, startsSmall, wordCount } from "../text.ts";
import type { RowRule } from "./rule.ts";
import {
  afterthought,
  closing,
  greeting,
  mailField,
  quoteOpening,
  senderField,
  subjectField,
  thanks,
  titleWordIn,
} from "./vocabulary.ts";

const address = /[\p{L}\d]@[\p{L}\d-]+\.\p{L}|https?:\/\/|\bwww\.\w/u;

/** "Dear parents and carers of Year 4," is about as long as a greeting gets. */
const longestFormula = 8;

/** A school, its address and a date. */
const longestLetterhead = 5;

/** A name, a post, a school, its address and a legal notice. More lines than this are a list. */
const longestSignature = 15;

/** A closing, a name and a post. */
const shortSignature = 3;

export const isLetter = ({ rows }: Table): boolean =>
  rows.some(({ rule }) => ["mail-header", "chat", "greeting", "sign-off"].includes(rule ?? ""));

/** The rows that follow what earlier rules set aside. */
const messageStarts = ({ rows }: Table): Set<Row> => new Set(rows.filter((_, place) => rows[place - 1]?.label));

const isFormula = (row: Row, words: RegExp): boolean =>
  !row.isMarked &&
  isSingle(row) &&
  !startsSmall(row.text) &&
  wordCount(row.text) <= longestFormula &&
  words.test(folded(row.text));

const styleOf = (row: Row): string =>
  [row.isMarked, isSingle(row), startsSmall(row.text), /[,،:]$/.test(row.text)].join();

/** "Hello" and "Thank you" are words to learn too, but then they look like the lines next to them. */
const isBreak = (above?: Row, below?: Row): boolean =>
  Boolean(above && below && (below.followsGap || styleOf(above) !== styleOf(below)));

/** A run of mail fields with a sender and a subject or an address is a header: "From: …", "Subject: …". */
const mailHeader: RowRule = {
  name: "mail-header",
  prepare: (rows) => {
    const isField = (row?: Row): boolean => Boolean(row && /:/.test(row.text) && mailField.test(folded(row.text)));
    let isInHeader = false;
    return (row, place) => {
      if (!isField(row))
        return /[:-]$/.test(row.text) && !row.isMarked && quoteOpening.test(folded(row.text)) && "note";
      if (!isInHeader || !isField(rows[place - 1])) {
        // From, Sent, To, Cc, Reply-To and Subject, with room for two lines that wrapped.
        const near = rows
          .slice(Math.max(0, place - 8), place + 8)
          .filter((other) => isField(other) && !startsSmall(other.text));
        isInHeader =
          [senderField, subjectField, address].filter((sign) => near.some(({ text }) => sign.test(folded(text))))
            .length > 1;
      }
      return isInHeader && "note";
    };
  },
};

/** A chat's time and sender are a note, and so is a short message beside a list: "[12/01/2026, 08:05] Ann: Thanks!". */
const chat: RowRule = {
  name: "chat",
  prepare: (rows) => {
    const isStamp = (row?: Row): boolean => !row || chatStamp.test(row.text);
    const isChatter = (row: Row, place: number): boolean =>
      isStamp(row) || (isStamp(rows[place - 1]) && isStamp(rows[place + 1]) && !/,.*,/.test(startOf(row.text)));
    if (!sampleOf(rows).some(isStamp)) return () => false;
    const test = rows.every(isChatter) ? isStamp : isChatter;
    return (row, place) => test(row, place) && "note";
  },
};

/** A greeting is a note where it breaks with the line below, and so is a letterhead above it: "Dear parents,". */
const salutation: RowRule = {
  name: "greeting",
  prepare: (rows, table) => {
    const starts = messageStarts(table);
    const greets = (row: Row, place: number): boolean => {
      // Below a letterhead it has its comma.
      const canOpen = place === 0 || (place <= longestLetterhead && /[,،:]$/.test(row.text));
      return (starts.has(row) || (canOpen && isBreak(row, rows[place + 1]))) && isFormula(row, greeting);
    };
    const at = rows.slice(0, longestLetterhead + 1).findIndex(greets);
    const letterhead = rows[at]?.followsGap && !starts.has(rows[at]) ? at : 0;
    return (row, place) => (greets(row, place) || (place < letterhead && !titleWordIn(row.text))) && "note";
  },
};

/** A signature has no line that starts a list or looks like an entry. */
const isListLike = (row: Row): boolean =>
  Boolean(row.isMarked) ||
  row.text.endsWith(":") ||
  (startsSmall(row.text) && !isPhrase(row.cells[0]?.split(",")[0] ?? "") && !address.test(startOf(row.text)));

const isAfterthought = ({ text, isMarked }: Row): boolean =>
  text === "--" || (!isMarked && !startsSmall(text) && isPhrase(text) && afterthought.test(folded(text)));

/** Where nothing else shows a letter, a closing must break with the lines above and below. A gap is too little for "Merci". */
const closesList = (row: Row, above?: Row, below?: Row): boolean =>
  isBreak(above, row) &&
  !(styleOf(above ?? row) === styleOf(row) && thanks.test(folded(row.text))) &&
  !(below && isListLike(below) && !below.followsGap);

/** In any language, a closing is the one line that ends in a comma, with a name below it: "Diolch,". */
const isBareClosing = (row: Row, above?: Row, below?: Row): boolean =>
  isFormula(row, /^[^,]+,$/) &&
  Boolean(above && below && !isListLike(below) && !/[,:]$/.test(above.text) && !below.text.includes(","));

/** A closing is a note, and so is all that follows it in the same message, up to any list: "Many thanks,". */
const signOff: RowRule = {
  name: "sign-off",
  prepare: (rows, table) => {
    const [inLetter, starts] = [isLetter(table), messageStarts(table)];
    let end = 0;
    return (row, place) => {
      if (place < end) return "note";
      const [above, next] = [rows[place - 1], rows[place + 1]];
      const closes = isFormula(row, closing)
        ? inLetter || closesList(row, above, next)
        : place >= rows.length - shortSignature && isBareClosing(row, above, next);
      if (!closes && !isAfterthought(row)) return false;
      const below = rows.slice(place + 1, place + 2 + longestSignature);
      const length = below.findIndex((line) => starts.has(line) || isListLike(line));
      if (length < 0 && below.length > longestSignature && !inLetter) return false;
      // Before any entry, "Thanks for your help." is only a remark.
      if (place > 0 || length >= 0) end = place + 1 + (length < 0 ? below.length : length);
      return "note";
    };
  },
};

/** A line that starts with an email or web address, or has one and no clue, is a note: "oak@example.org". */
const contact: RowRule = {
  name: "address",
  prepare:
    (_, { isTyped }) =>
    (row) =>
      !row.isMarked &&
      (isTyped || isSingle(row)) &&
      address.test(startOf(isSingle(row) ? row.text : (row.text.split(" ")[0] ?? ""))) &&
      "note",
};

/** A line of blanks for a pupil to fill in is a note: "Name: ______". */
const blanks: RowRule = {
  name: "blanks",
  prepare: () => (row) =>
    !row.isMarked && /^(?:\p{L}+ ?:? ?_{3,} ?)+$/u.test(startOf(row.text)) && !startsSmall(row.text) && "note",
};

export const letterRules = [mailHeader, chat, salutation, signOff, contact, blanks];

/** The subject of the first message that has one, without its "Fwd:" or "Re:". */
export function subjectOf({ rows }: Table): string | undefined {
  const row = rows.find(({ rule, text }) => rule === "mail-header" && subjectField.test(folded(text)));
  return row?.text.replace(/^[^:]*:\*? ?(?:\p{L}{2,3} ?: ?)*/u, "");
}
