// The file, or the very long paste, that the editor reads beside its text field.
import { useLayoutEffect, useRef } from "preact/hooks";
import { maxListBytes } from "../../../wasm/js/generated/facts.ts";
import { readFile } from "../../import/files/read-file.ts";
import { ImportProblem, type Source } from "../../import/source.ts";
import { t } from "../../languages/tools-text.ts";
import { broughtFile } from "../../model/drop.ts";
import { unpackHandout } from "../../model/handout/handout.ts";
import { type People, peopleInBackup } from "../../model/library/backup.ts";
import { listsInBackup } from "../../model/library/backup-file.ts";
import { draftFile, keepDraftFile, randomId, sweepDraftFiles } from "../../model/library/drafts.ts";
import type { ListRecord } from "../../model/library/record.ts";
import { type ListContent, onlyContent } from "../../model/lists/list.ts";
import { handoutIn } from "../../platform/page/assemble.ts";
import type { Pace } from "../../platform/slices.ts";
import { explain } from "../../preview/problems.ts";
import { useAsync } from "../../ui/use-async.ts";
import type { Draft } from "./draft.ts";

type Named = NonNullable<Draft["file"]>;

/** It has one of `source`, `lists` and `problem`, or none while it is being read. */
interface Content {
  source?: Source;
  /** Whole lists, from a backup or a class page. */
  lists?: (ListRecord | ListContent)[];
  /** With the lists of a backup. */
  people?: People;
  problem?: string;
  needsEncoding?: boolean;
}

export type Attachment = Named & Content;

async function read(file: File, encoding: string | undefined, pace: Pace): Promise<Content> {
  try {
    const content = await readFile(file, encoding || undefined, pace);
    if (content.kind === "backup")
      return { lists: await listsInBackup(content.text), people: await peopleInBackup(content.text) };
    if (content.kind !== "page") return { source: content };
    const handout = handoutIn(content.html);
    if (handout === undefined) return { problem: t("notAClassPage") };
    const lists = await unpackHandout(handout);
    return { lists: lists.map(onlyContent) };
  } catch (error) {
    return { problem: explain(error), needsEncoding: error instanceof ImportProblem && error.code === "encoding" };
  }
}

/** `named` is the draft's note of its file. After a reload the file itself comes from storage. */
export function useAttachment(
  named: Draft["file"],
  onChange: (file: Named) => void,
  onProgress: (fraction?: number) => void,
) {
  const held = useRef<{ id: string; file: File }>(undefined);

  const result = useAsync(
    async (signal) => {
      sweepDraftFiles();
      if (!named) return undefined;
      const { id, name, encoding } = named;
      const file = held.current?.id === id ? held.current.file : await draftFile(id, name);
      if (!file) return { named, content: { problem: t("fileNotKept") } };
      signal.throwIfAborted();
      held.current = { id, file };
      const [content] = await Promise.all([
        read(file, encoding, { signal, onProgress }).finally(onProgress),
        file.size <= maxListBytes && keepDraftFile(id, file),
      ]);
      return { named, content };
    },
    [named],
  );

  function attach(file: File): void {
    held.current = { id: randomId(), file };
    onChange({ id: held.current.id, name: file.name });
  }

  const brought = broughtFile.value;
  useLayoutEffect(() => {
    if (!brought) return;
    broughtFile.value = undefined;
    attach(brought);
  }, [brought]);

  const attachment: Attachment | undefined = named && { ...named, ...(result?.named === named ? result.content : {}) };
  return [attachment, attach] as const;
}
