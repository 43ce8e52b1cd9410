// A list that is being typed or edited: where its words come from, and what the teacher has changed in them.
import { useMemo, useState } from "preact/hooks";
import * as v from "valibot";
import { draftsOf, resumeDraft, type StoredDraft, takeDraft, writeDraft } from "../../model/library/drafts.ts";
import { entriesSchema, languageSchema, withRows } from "../../model/lists/list.ts";
import { changesSchema } from "./changes.ts";

const schema = v.object({
  /** These three are undefined until the teacher gives one, so that a file's own can stand in. */
  title: v.optional(v.string()),
  language: v.optional(languageSchema),
  letters: v.optional(v.string()),
  /** New words, as typed. */
  text: v.string(),
  /** `encoding` is set once it has been picked from the menu. */
  file: v.optional(v.object({ id: v.string(), name: v.string(), encoding: v.optional(v.string()) })),
  changes: v.optional(v.object({ saved: changesSchema, typed: changesSchema, file: changesSchema }), {
    saved: {},
    typed: {},
    file: {},
  }),
  /** The groups that are not to be saved. "" stands for the entries that are in none. */
  unpicked: v.optional(v.array(v.string()), []),
  /** Only a draft of release 1 has these, which stand in for the list's own. Later ones store the changes alone. */
  entries: v.optional(entriesSchema),
  /** The list that saving replaces, as it was when editing began. */
  original: v.optional(v.object({ id: v.string(), changedAt: v.number() })),
});

export type Draft = v.InferOutput<typeof schema>;

export const emptyDraft: Draft = v.parse(schema, { text: "" });

export function useDraft(name: string, fresh: Draft) {
  const [changed, setChanged] = useState(() => resumeDraft(name, schema));
  const [discarded, setDiscarded] = useState<Draft>();
  const draft = changed ?? fresh;
  const isChanged = changed !== undefined;
  const keep = (next?: Draft): void => {
    setDiscarded(undefined);
    setChanged(next);
    writeDraft(name, next?.entries ? withRows({ ...next, entries: next.entries }) : next);
  };
  return {
    draft,
    isChanged,
    change(changes: Partial<Draft>): void {
      const next = { ...draft, ...changes };
      keep(JSON.stringify(next) === JSON.stringify(fresh) ? undefined : next);
    },
    discard(): void {
      keep(undefined);
      setDiscarded(changed);
    },
    undoDiscard: discarded && ((): void => keep(discarded)),
    /** Those of other tabs. They are on offer only while opening one would replace nothing. */
    others: useMemo(() => (isChanged ? [] : draftsOf(name, schema)), [isChanged]),
    open(other: StoredDraft<Draft>): void {
      takeDraft(name, other);
      keep(other.draft);
    },
  };
}
