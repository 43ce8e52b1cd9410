// Who plays in the room, and what. Their turns and scores are the engine's.

import * as v from "valibot";
import { games, maxTeams, minTeams } from "../../../wasm/js/generated/facts.ts";
import { readLocal, writeLocal } from "../../platform/local.ts";

const schema = v.object({
  version: v.literal(1),
  game: v.picklist(games),
  /** An empty one is called by its number. */
  names: v.pipe(v.array(v.string()), v.minLength(minTeams), v.maxLength(maxTeams)),
  /** For a turn; 0 for no timer. */
  seconds: v.picklist([0, 10, 20, 30, 60, 120]),
});

export type LineUp = v.InferOutput<typeof schema>;

export const timerOptions = schema.entries.seconds.options;

export const firstLineUp: LineUp = { version: 1, game: games[0], names: ["", ""], seconds: 0 };

/** Without a list, it is the one that was used last. */
export const readLineUp = (listId = ""): LineUp | undefined => readLocal(`teams:${listId}`, schema);

export function writeLineUp(listId: string, lineUp: LineUp): void {
  for (const id of [listId, ""]) writeLocal(`teams:${id}`, lineUp);
}
