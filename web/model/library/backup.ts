// All lists in one JSON file.
import * as v from "valibot";
import { download, isoDate } from "../../platform/download.ts";
import { checkList } from "../handout/handout.ts";
import { checked, pack, Unreadable, unpack } from "../handout/pack.ts";
import { isOpen, withRows } from "../lists/list.ts";
import { type ListRecord, library, recordSchema, recordVersion } from "./library.ts";

const envelope = { format: "unsolved-backup", version: 2 } as const;

const envelopeSchema = v.object({ format: v.literal(envelope.format), version: v.number(), lists: v.unknown() });

/** A list whose words the teacher has hidden is packed as in a link, so that a glance at the file shows nothing. */
export async function backupOf(records: readonly ListRecord[]): Promise<string> {
  const asSaved = async (record: ListRecord) =>
    isOpen(record) ? withRows(record) : pack(recordVersion, withRows(record));
  return JSON.stringify({ ...envelope, lists: await Promise.all(records.map(asSaved)) });
}

export async function downloadBackup(): Promise<void> {
  download(`Unsolved backup ${isoDate(new Date())}`, "json", await backupOf(library.value.records));
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Checks all of it, or throws Unreadable. */
export async function listsInBackup(text: string): Promise<ListRecord[]> {
  const { version, lists } = checked(parsed(text), envelopeSchema);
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
