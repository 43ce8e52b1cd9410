// The file, or the very long paste, that the editor reads in place of its text field.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { readFile } from "../../import/files/read-file.ts";
import { ImportProblem, type Source } from "../../import/source.ts";
import { t } from "../../languages/tools-text.ts";
import { broughtFile } from "../../model/drop.ts";
import { unpackHandout } from "../../model/handout/handout.ts";
import { listsInBackup } from "../../model/library/backup.ts";
import type { ListRecord } from "../../model/library/library.ts";
import type { ListContent } from "../../model/lists/list.ts";
import { handoutIn } from "../../platform/page/copy.ts";
import { explain } from "./problems.ts";

/** It has one of `source`, `lists` and `problem`, or none while it is being read. */
export interface Attachment {
  file: File;
  /** Set once the encoding is in question, and empty until one is picked. */
  encoding?: string;
  source?: Source;
  /** Whole lists, from a backup or a class page. */
  lists?: (ListRecord | ListContent)[];
  problem?: string;
}

async function read(file: File, encoding?: string): Promise<Attachment> {
  try {
    const content = await readFile(file, encoding || undefined);
    if (content.kind === "backup") return { file, lists: await listsInBackup(content.text) };
    if (content.kind !== "page") return { file, encoding, source: content };
    const handout = handoutIn(content.html);
    if (handout === undefined) return { file, problem: t("notAClassPage") };
    const lists = await unpackHandout(handout);
    return { file, lists: lists.map(({ title, language, entries }) => ({ title, language, entries })) };
  } catch (error) {
    const isEncoding = error instanceof ImportProblem && error.code === "encoding";
    return { file, encoding: encoding ?? (isEncoding ? "" : undefined), problem: explain(error) };
  }
}

export function useAttachment() {
  const [attachment, setAttachment] = useState<Attachment>();
  const latest = useRef<Promise<Attachment>>(undefined);

  const attach = async (file?: File, encoding?: string): Promise<void> => {
    setAttachment(file && { file, encoding });
    const reading = file && read(file, encoding);
    latest.current = reading;
    const result = await reading;
    if (latest.current === reading) setAttachment(result);
  };

  const brought = broughtFile.value;
  useLayoutEffect(() => {
    if (!brought) return;
    broughtFile.value = undefined;
    attach(brought);
  }, [brought]);

  return [attachment, attach] as const;
}
