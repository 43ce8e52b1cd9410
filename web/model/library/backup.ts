// All lists, players and class results in one JSON file.

import { download, isoDate } from "../../platform/download.ts";
import { checked, pack, unpack } from "../handout/pack.ts";
import { isOpen, withRows } from "../lists/list.ts";
import { allBelongings, type Belonging, teacherId } from "../players/belongings.ts";
import {
  belongingsSchema,
  type Estate,
  estateOf,
  estateSchema,
  restoreBelongings,
  restorePlayer,
} from "../players/estate.ts";
import { players } from "../players/players.ts";
import { envelope, openEnvelope } from "./backup-file.ts";
import { library } from "./library.ts";
import { type ListRecord, recordVersion } from "./record.ts";

/** Of what is packed under `players` and `classResults`. */
const playersVersion = 1;

/** Hidden lists, and all that belongs to children, are packed as in a link, so that a glance at the file shows nothing. */
export async function backupOf(records: readonly ListRecord[]): Promise<string> {
  const asSaved = async (record: ListRecord) =>
    isOpen(record) ? withRows(record) : pack(recordVersion, withRows(record));
  const estates = (await Promise.all(players.value.map(estateOf))).filter(
    ({ player, saves, belongings, daily }) => player.name || daily || saves.length + belongings.length > 0,
  );
  const classResults = await allBelongings(teacherId);
  return JSON.stringify({
    ...envelope,
    lists: await Promise.all(records.map(asSaved)),
    players: await Promise.all(estates.map((estate) => pack(playersVersion, estate))),
    classResults: classResults.length > 0 ? await pack(playersVersion, classResults) : undefined,
  });
}

export async function downloadBackup(): Promise<void> {
  download(`Unsolved backup ${isoDate(new Date())}`, "json", await backupOf(library.value.records));
}

export interface People {
  estates: Estate[];
  classResults: Belonging[];
}

/** Checks all of it, or throws Unreadable. */
export async function peopleInBackup(text: string): Promise<People> {
  const backup = openEnvelope(text);
  const opened = async (packed: string): Promise<unknown> => (await unpack(packed, playersVersion)).value;
  const estates: Estate[] = [];
  for (const packed of backup.players) estates.push(checked(await opened(packed), estateSchema));
  return {
    estates,
    classResults: backup.classResults ? checked(await opened(backup.classResults), belongingsSchema) : [],
  };
}

/** It replaces nothing that is on this device. */
export async function restorePeople({ estates, classResults }: People): Promise<void> {
  for (const estate of estates) await restorePlayer(estate);
  await restoreBelongings(teacherId, classResults);
}
