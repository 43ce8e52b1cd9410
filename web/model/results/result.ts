// One pupil's attempt at one game of a handout. It can be read without the teacher's copy of the list.
import * as v from "valibot";
import { games } from "../../../wasm/js/generated/facts.ts";
import { languageSchema } from "../lists/list.ts";

export const resultVersion = 2;

export const mostTries = 5000;

const wholeNumber = (least: number, most: number) =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
const identifier = v.pipe(v.string(), v.regex(/^[\w-]{1,40}$/));

/** The last day of the year 9999, so that every date can be written. */
const latestTime = Date.UTC(9999, 11, 31);

const firstTrySchema = v.object({
  word: v.pipe(v.string(), v.nonEmpty()),
  isRight: v.boolean(),
  /** What the pupil wrote, if it was wrong: in Hangman, the letters tried. Empty after "I don't know". */
  typed: v.string(),
  prompt: v.picklist(["none", "hear", "clue", "look"]),
  hadHelp: v.boolean(),
});

export const resultSchema = v.pipe(
  v.object({
    /** The same in every copy of an attempt, however far it had got. */
    id: identifier,
    /** Empty for a player who gave none. */
    name: v.string(),
    list: v.object({
      /** The same for every pupil who was given the list, and still the same after the teacher has corrected it. */
      key: identifier,
      edition: v.optional(v.pipe(v.number(), v.finite(), v.minValue(0))),
      title: v.string(),
      language: languageSchema,
    }),
    game: v.picklist(games),
    isTest: v.boolean(),
    /** Milliseconds since 1970. */
    finishedAt: wholeNumber(0, latestTime),
    /** 1 for this player's first attempt at this game on this list. */
    attempt: wholeNumber(1, 1e6),
    /** How many words there were. An attempt that was finished early has fewer tries. */
    wordCount: wholeNumber(1, 1e8),
    tries: v.array(firstTrySchema),
  }),
  v.check(({ tries, wordCount }) => tries.length <= wordCount),
);

export type Result = v.InferOutput<typeof resultSchema>;
export type FirstTry = v.InferOutput<typeof firstTrySchema>;
export type Prompt = FirstTry["prompt"];

/** Whether `copy` should take the place of `kept`, which has the same id. */
export const isFuller = (copy: Result, kept: Result): boolean => copy.tries.length > kept.tries.length;
