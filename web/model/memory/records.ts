// Each player's memory as it is stored: one record for each word, so that a move never reads or writes any other.
import * as v from "valibot";
import { retiredBox } from "../../../wasm/js/generated/facts.ts";
import { belongings } from "../players/belongings.ts";

/** The engine holds it in 32 bits. */
export const wholeNumber = v.pipe(v.number(), v.integer(), v.minValue(-(2 ** 31)), v.maxValue(2 ** 31 - 1));

const schema = v.object({
  version: v.literal(1),
  box: v.pipe(wholeNumber, v.minValue(1), v.maxValue(retiredBox)),
  day: wholeNumber,
  misspelling: v.string(),
});

/** By the engine's key for the word. A new word has no record. */
export const wordRecords = belongings("word", schema);
