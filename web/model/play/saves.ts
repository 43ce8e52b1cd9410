// Games in progress, one for each game and list.
import * as v from "valibot";
import type { Game } from "../../../wasm/js/types.ts";
import { readLocal, writeLocal } from "../../platform/local.ts";

const schema = v.object({
  version: v.literal(1),
  state: v.string(),
  /** For teams, the states that undo goes back to. For one player, the pass whose missed words are being practised. */
  earlier: v.array(v.string()),
  isFinished: v.boolean(),
  playedAt: v.number(),
});

export type Save = Omit<v.InferOutput<typeof schema>, "version">;

export const saveKey = (game: Game | "teams", listId: string): string => `game:${listId}:${game}`;

export const readSave = (key: string): Save | undefined => readLocal(key, schema);

export const writeSave = (key: string, save: Save): void => writeLocal(key, { version: 1, ...save });

export const forgetSave = (key: string): void => writeLocal(key, undefined);
