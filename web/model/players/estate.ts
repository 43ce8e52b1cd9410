// All that one player has on this device, as one value: for removing a player with undo, and for backups.
import * as v from "valibot";
import { games } from "../../../wasm/js/generated/facts.ts";
import { engine } from "../../platform/engine.ts";
import { localKeys, localText, readLocal, writeLocal } from "../../platform/local.ts";
import { diaryKey, diarySchema, readDiary } from "../daily/diary.ts";
import { keepDays } from "../daily/keep.ts";
import { readSaveKey, saveKey } from "../play/saves.ts";
import { allBelongings, type Belonging, keepBelongings, removeAllBelongings } from "./belongings.ts";
import { addPlayer, findPlayer, type Player, playerNamed, playerSchema, players, unlistPlayer } from "./players.ts";

export const belongingsSchema = v.array(v.tuple([v.string(), v.string(), v.unknown()]));

export const estateSchema = v.object({
  player: playerSchema,
  /** A save and a belonging are each checked when they are read. */
  saves: v.array(v.tuple([v.picklist(games), v.pipe(v.string(), v.regex(/^[\w-]+$/)), v.unknown()])),
  belongings: belongingsSchema,
  daily: v.optional(diarySchema),
});

export type Estate = v.InferOutput<typeof estateSchema>;

function savesOf({ id }: Player): Estate["saves"] {
  return localKeys().flatMap((key): Estate["saves"] => {
    const named = readSaveKey(key);
    return named?.playerId === id ? [[named.game, named.listId, readLocal(key, v.unknown())]] : [];
  });
}

export async function estateOf(player: Player): Promise<Estate> {
  return { player, saves: savesOf(player), daily: readDiary(player.id), belongings: await allBelongings(player.id) };
}

/** Returns what `restorePlayer` needs to undo it. */
export async function removePlayer(player: Player): Promise<Estate> {
  const saves = savesOf(player);
  for (const [game, listId] of saves) writeLocal(saveKey(game, listId, player.id), undefined);
  const daily = readDiary(player.id);
  writeLocal(diaryKey(player.id), undefined);
  unlistPlayer(player.id);
  return { player, saves, daily, belongings: await removeAllBelongings(player.id) };
}

/** Adds those that the owner does not have, and replaces none. */
export async function restoreBelongings(owner: string, restored: readonly Belonging[]): Promise<void> {
  const nameOf = ([kind, key]: Belonging): string => `${kind} ${key}`;
  const held = new Set((await allBelongings(owner)).map(nameOf));
  await keepBelongings(
    owner,
    restored.filter((belonging) => !held.has(nameOf(belonging))),
  );
}

/** Who on this device a restored player is: the one with that id, or with that name, or else someone new. */
function ownerFor(player: Player): Player {
  const sameId = players.value.find(({ id }) => id === player.id);
  // Every device has a first player, so that id says nothing about who it is if both have given a name.
  const isOtherPerson = player.id === "" && sameId?.name && sameId.name !== player.name;
  const owner = findPlayer(player.name) ?? (isOtherPerson ? playerNamed(player.name) : sameId?.name ? sameId : player);
  if (owner === player) addPlayer(player);
  return owner;
}

/** It replaces nothing that is on this device. */
export async function restorePlayer({ player, saves, belongings, daily }: Estate): Promise<void> {
  const { id } = ownerFor(player);
  for (const [game, listId, save] of saves) {
    const key = saveKey(game, listId, id);
    if (localText(key) === null) writeLocal(key, save);
  }
  if (daily) keepDays(await engine(), id, daily.days);
  await restoreBelongings(id, belongings);
}
