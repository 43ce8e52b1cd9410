// Games in progress: one for each game on each list, and one for the teams.

import * as v from "valibot";
import { games } from "../../../wasm/js/generated/facts.ts";
import type { Game } from "../../../wasm/js/types.ts";
import { readLocal, writeLocal } from "../../platform/local.ts";
import { player } from "../players/players.ts";

const fields = {
  /** Only the engine reads this. */
  state: v.string(),
  /** True if the player has left nothing in play, so that there is nothing to offer Carry on for. */
  isFinished: v.boolean(),
  /** True until the last answer of a test. Practising its missed words afterwards is no test. */
  isMidTest: v.optional(v.boolean()),
  /** The time of the last move, in milliseconds since 1970. */
  playedAt: v.number(),
};

const schema = v.union([
  v.object({ version: v.literal(2), ...fields }),
  // `earlier` holds the teams' undo steps, or the pass whose missed words one player was practising.
  v.object({ version: v.literal(1), ...fields, earlier: v.array(v.string()) }),
]);

export type Save = v.InferOutput<typeof schema>;

/** A team game belongs to no player. The first player's keys have no suffix, as in release 1. */
export const saveKey = (game: Game | "teams", listId: string, playerId = player.value.id): string =>
  `game:${listId}:${game}${game === "teams" || playerId === "" ? "" : `:${playerId}`}`;

/** By save key, how far a game had got according to an LMS. It is for `Setup.place`. */
export const placesElsewhere = new Map<string, string>();

/** Undoes saveKey. Undefined for a team game, and for a key of another kind. */
export function readSaveKey(key: string): { game: Game; listId: string; playerId: string } | undefined {
  const [kind, listId = "", name, playerId = ""] = key.split(":");
  const game = games.find((known) => known === name);
  return kind === "game" && game ? { game, listId, playerId } : undefined;
}

export const readSave = (key: string): Save | undefined => readLocal(key, schema);

export const writeSave = (key: string, save: Omit<Save, "version">): void => writeLocal(key, { version: 2, ...save });

export const forgetSave = (key: string): void => writeLocal(key, undefined);
