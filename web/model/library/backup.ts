// All lists in one JSON file.
import * as v from "valibot";
import { download, isoDate } from "../../platform/download.ts";
import { checkList } from "../handout/handout.ts";
import { Unreadable } from "../handout/pack.ts";
import { isOpen, withRows } from "../lists/list.ts";
import { type ListRecord, library, recordSchema } from "./library.ts";

const envelope = { format: "unsolved-backup", version: 1 } as const;

const envelopeSchema = v.object({ format: v.literal(envelope.format), version: v.number(), lists: v.unknown() });

export function downloadBackup(): void {
  // A list that a teacher has hidden would be readable here. Its link brings it back.
  const lists = library.value.records.filter((record) => isOpen(record)).map(withRows);
  download(`Unsolved backup ${isoDate(new Date())}`, "json", JSON.stringify({ ...envelope, lists }));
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
  const outside = v.safeParse(envelopeSchema, parsed(text));
  if (outside.success && outside.output.version > envelope.version) throw new Unreadable("newer");
  const lists = v.safeParse(v.array(recordSchema), outside.success ? outside.output.lists : undefined);
  if (!lists.success) throw new Unreadable("damaged");
  for (const list of lists.output) await checkList(list);
  return lists.output;
}
