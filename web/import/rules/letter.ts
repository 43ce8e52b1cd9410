// The rules that set aside what an email or a letter puts round a list. They come first, since a signature can be
// longer than the list.
import { isSingle, type Row, type Table } from "../table.ts";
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
} from "./vocabulary.ts";

const address = /[\p{L}\d]@[\p{L}\d-]+\.\p{L}|https?:\/\/|\bwww\.\w/u;

/** "Dear parents and carers of Year 4," is about as long as a greeting gets. */
const longestFormula = 8;

/** A name, a post, a school, its address and a legal notice. More lines than this are a list. */
const longestSignature = 15;

export const isLetter = ({ rows }: Table): boolean =>
  rows.some(({ rule }) => rule === "mail-header" || rule === "greeting" || rule === "sign-off");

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

/** A greeting is a note where it breaks with the line below: "Dear parents,". */
const salutation: RowRule = {
  name: "greeting",
  prepare: (rows, table) => {
    const starts = new Set(table.rows.filter((_, place, all) => all[place - 1]?.rule === "mail-header"));
    return (row, place) => {
      // Only a letterhead and a date come before it, and then it has its comma.
      const canOpen = place === 0 || (place < 6 && /[,،:]$/.test(row.text));
      return (starts.has(row) || (canOpen && isBreak(row, rows[place + 1]))) && isFormula(row, greeting) && "note";
    };
  },
};

/** A closing is a note, and so is all that follows it in the same message, up to any list: "Many thanks,". */
const signOff: RowRule = {
  name: "sign-off",
  prepare: (rows, table) => {
    const isKnownLetter = isLetter(table);
    const starts = new Set(table.rows.filter((_, place, all) => all[place - 1]?.label));
    const isListLike = (row: Row): boolean =>
      Boolean(row.isMarked) ||
      row.text.endsWith(":") ||
      (startsSmall(row.text) && !isPhrase(row.cells[0]?.split(",")[0] ?? "") && !address.test(startOf(row.text)));
    let end = 0;
    return (row, place) => {
      if (place < end) return "note";
      const isAfterthought =
        row.text === "--" ||
        (!row.isMarked && !startsSmall(row.text) && isPhrase(row.text) && afterthought.test(folded(row.text)));
      if (!isAfterthought && !(isFormula(row, closing) && (isKnownLetter || isBreak(rows[place - 1], row))))
        return false;
      const isLikeAbove = styleOf(rows[place - 1] ?? row) === styleOf(row);
      if (!isKnownLetter && !isAfterthought && isLikeAbove && thanks.test(folded(row.text))) return false;
      const below = rows.slice(place + 1, place + 2 + longestSignature);
      const length = below.findIndex((next) => starts.has(next) || isListLike(next));
      // A list that carries straight on had the closing as one of its words.
      const carriesOn = length === 0 && !isAfterthought && !isKnownLetter && !below[0]?.followsGap;
      if (carriesOn || (length < 0 && below.length > longestSignature && !isKnownLetter)) return false;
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

export const letterRules = [mailHeader, salutation, signOff, contact, blanks];

/** The subject of the first message that has one, without its "Fwd:" or "Re:". */
export function subjectOf({ rows }: Table): string | undefined {
  const row = rows.find(({ rule, text }) => rule === "mail-header" && subjectField.test(folded(text)));
  return row?.text.replace(/^[^:]*:\*? ?(?:\p{L}{2,3} ?: ?)*/u, "");
}
