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
