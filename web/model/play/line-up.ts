// Who plays in the room, and what. Their turns and scores are the engine's.
import * as v from "valibot";
import { readLocal, writeLocal } from "../../platform/local.ts";

export const fewestTeams = 2;
export const mostTeams = 6;

const schema = v.object({
  version: v.literal(1),
  game: v.picklist(["hangman", "scramble"]),
  /** An empty one is called by its number. */
  names: v.pipe(v.array(v.string()), v.minLength(fewestTeams), v.maxLength(mostTeams)),
  /** For a turn; 0 for no timer. */
  seconds: v.picklist([0, 10, 20, 30, 60, 120]),
});

export type LineUp = v.InferOutput<typeof schema>;

export const timerOptions = schema.entries.seconds.options;

export const firstLineUp: LineUp = { version: 1, game: "hangman", names: ["", ""], seconds: 0 };

/** Without a list, it is the one that was used last. */
export const readLineUp = (listId = ""): LineUp | undefined => readLocal(`teams:${listId}`, schema);

export function writeLineUp(listId: string, lineUp: LineUp): void {
  for (const id of [listId, ""]) writeLocal(`teams:${id}`, lineUp);
}
