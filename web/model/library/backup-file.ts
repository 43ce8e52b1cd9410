// The outside of a backup, and the lists in it. Reading these needs no browser.

import * as v from "valibot";
import { checkList } from "../handout/handout.ts";
import { checked, Unreadable, unpack } from "../handout/pack.ts";
import { type ListRecord, recordSchema, recordVersion } from "./record.ts";

export const envelope = { format: "unsolved-backup", version: 2 } as const;

const envelopeSchema = v.object({
  format: v.literal(envelope.format),
  version: v.number(),
  lists: v.unknown(),
  players: v.optional(v.array(v.string()), []),
  classResults: v.optional(v.string()),
});

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Throws Unreadable. */
export const openEnvelope = (text: string) => checked(parsed(text), envelopeSchema);

/** Checks all of it, or throws Unreadable. */
export async function listsInBackup(text: string): Promise<ListRecord[]> {
  const { version, lists } = openEnvelope(text);
  if (version > envelope.version) throw new Unreadable("newer");
  const records: ListRecord[] = [];
  for (const saved of checked(lists, v.array(v.unknown()))) {
    const record = checked(
      typeof saved === "string" ? (await unpack(saved, recordVersion)).value : saved,
      recordSchema,
    );
    await checkList(record);
    records.push(record);
  }
  return records;
}
