// What a teacher decides about the lists that they hand out.

import * as v from "valibot";
import { games } from "../../../wasm/js/generated/facts.ts";
import { defaultRules, type Rules, rulesSchema } from "../rules.ts";

export const choicesFields = {
  games: v.pipe(v.array(v.picklist(games)), v.minLength(1), v.maxLength(games.length)),
  rules: rulesSchema,
  /** In place of "Hangman". */
  hangmanTitle: v.optional(v.string(), ""),
};

export const lessonSchema = v.object({
  ...choicesFields,
  /** The same for everyone who opens the same handout, and so are their puzzles. */
  seed: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(2 ** 32 - 1)),
});

export type Lesson = v.InferOutput<typeof lessonSchema>;
export type Choices = Omit<Lesson, "seed">;

/** A test always hides the list and the hints. */
export const testRules = { isTest: true, hints: false, showList: false } as const;

/** The rules that do not have their default, always in the same order. */
export const unusualRules = (rules: Rules): [string, unknown][] =>
  (Object.keys(defaultRules) as (keyof Rules)[]).flatMap((name) =>
    rules[name] === defaultRules[name] ? [] : [[name, rules[name]]],
  );

/** Equal for equal settings. It is part of a list's id, and a new rule does not change it while that has its default. */
export const settingsText = ({ games, rules, hangmanTitle }: Choices): string =>
  JSON.stringify([[...games].sort(), unusualRules(rules).sort(), hangmanTitle]);

/** Which of a teacher's lists a handed list is. Lists from a version 1 handout have none. */
export const stampSchema = v.object({
  /** The same in every handout of that list. */
  key: v.pipe(v.string(), v.regex(/^[a-z\d]{1,16}$/)),
  /** Higher after each correction. A fraction only tells editions apart: of two such, the one opened last is played. */
  edition: v.pipe(v.number(), v.minValue(0)),
});

export type Stamp = v.InferOutput<typeof stampSchema>;
