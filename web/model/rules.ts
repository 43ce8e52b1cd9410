// How the games are set up. A player chooses this for their own lists, and a teacher for a class.

import * as v from "valibot";
import { maxWrongGuesses, styles } from "../../wasm/js/generated/facts.ts";

const between = (least: number, most: number) => v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));

/** Links leave out a setting that has its default, so these defaults must never change. */
export const rulesSchema = v.object({
  wrongGuesses: v.optional(between(1, maxWrongGuesses), 7),
  style: v.optional(v.picklist(styles), "classic"),
  startLevel: v.optional(between(0, 99), 0),
  clues: v.optional(v.boolean(), true),
  hints: v.optional(v.boolean(), true),
  showList: v.optional(v.boolean(), true),
  accentsCount: v.optional(v.boolean(), false),
  sayWord: v.optional(v.boolean(), false),
  picture: v.optional(v.picklist(["balloons", "classic"]), "balloons"),
  /** Each word comes once, with no help and no verdict until the end. */
  isTest: v.optional(v.boolean(), false),
  prompt: v.optional(v.picklist(["automatic", "hear", "clue", "look"]), "automatic"),
  /** Spell has a rule of its own, because there accents count by default. */
  spellAccentsCount: v.optional(v.boolean(), true),
  /** 0 for the whole list. */
  wordsInHandout: v.optional(between(0, 9999), 0),
  strikeOuts: v.optional(v.boolean(), true),
  /** Small letters in ABC order, pictures, and words spoken. */
  earlyYears: v.optional(v.boolean(), false),
});

export type Rules = v.InferOutput<typeof rulesSchema>;

export const defaultRules: Rules = v.parse(rulesSchema, {});
