// A list as it is stored and backed up.

import * as v from "valibot";
import { type Lesson, lessonSchema, stampSchema } from "../handout/lesson.ts";
import { contentFields } from "../lists/list.ts";

export const recordVersion = 2;

/** The id of a list that came by link starts with h, so a link can never name a list of the user's own. */
export const isOwnId = (id: string): boolean => id.startsWith("u");

export const recordSchema = v.pipe(
  v.object({
    // Version 2 only adds optional parts (sentences, `letters` and `stamp`), so version 1 is read as it stands.
    version: v.pipe(
      v.picklist([1, recordVersion]),
      v.transform((): typeof recordVersion => recordVersion),
    ),
    id: v.pipe(v.string(), v.regex(/^[uh][a-z\d]+-[a-z\d]+$/)),
    /** Milliseconds since 1970. It orders the lists, and shows whether another tab has changed this one. */
    changedAt: v.number(),
    ...contentFields,
    lesson: v.optional(lessonSchema),
    stamp: v.optional(stampSchema),
  }),
  v.check(({ id, lesson }) => isOwnId(id) === !lesson),
);

export type ListRecord = v.InferOutput<typeof recordSchema>;

export const isHanded = (record: ListRecord): record is ListRecord & { lesson: Lesson } => record.lesson !== undefined;
