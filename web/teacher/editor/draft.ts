// A list that is being typed or edited. It outlives a reload or a slip of the Back button.
import { useState } from "preact/hooks";
import * as v from "valibot";
import { entriesSchema, languageSchema, withRows } from "../../model/lists/list.ts";
import { readLocal, writeLocal } from "../../platform/local.ts";

const schema = v.object({
  /** Undefined until the teacher gives one, so that a file's own can stand in. */
  title: v.optional(v.string()),
  language: v.optional(languageSchema),
  /** New words, as typed. */
  text: v.string(),
  /** The entries of the list that is being edited. */
  entries: entriesSchema,
  /** The list that saving replaces, as it was when editing began. */
  original: v.optional(v.object({ id: v.string(), changedAt: v.number() })),
});

export type Draft = v.InferOutput<typeof schema>;

/** Writing out more than this at every keystroke would be felt. */
const mostEntriesKept = 2000;

export function useDraft(name: string, fresh: Draft) {
  const key = `draft:${name}`;
  const [changed, setChanged] = useState(() => readLocal(key, schema));
  const draft = changed ?? fresh;
  const [discarded, setDiscarded] = useState<Draft>();
  const keep = (next?: Draft): void => {
    setDiscarded(next ? undefined : changed);
    setChanged(next);
    writeLocal(key, next && next.entries.length <= mostEntriesKept ? withRows(next) : undefined);
  };
  return {
    draft,
    isChanged: changed !== undefined,
    change: (changes: Partial<Draft>): void => keep({ ...draft, ...changes }),
    discard: (): void => keep(undefined),
    undoDiscard: discarded && ((): void => keep(discarded)),
  };
}
