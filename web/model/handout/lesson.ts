// What a teacher decides about the lists that they hand out.

import * as v from "valibot";
import { games } from "../../../wasm/js/generated/facts.ts";
import { rulesSchema } from "../rules.ts";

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

/** Which of a teacher's lists a handed list is. Lists from a version 1 handout have none. */
export const stampSchema = v.object({
  /** The same in every handout of that list. */
  key: v.pipe(v.string(), v.regex(/^[a-z\d]{1,16}$/)),
  /** Higher after each correction. */
  edition: v.pipe(v.number(), v.minValue(0)),
});

export type Stamp = v.InferOutput<typeof stampSchema>;
