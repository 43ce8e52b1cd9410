// Makes the teacher's changes to a draft, and remembers the last removal so that it can be undone.
import { useState } from "preact/hooks";
import { edit, type Part, putBack, type Revision, remove } from "./changes.ts";
import type { Draft } from "./draft.ts";
import type { Editing } from "./editing.ts";

export const revised = ({ changes }: Draft, part: Part, revision: Revision): Pick<Draft, "changes"> => ({
  changes: { ...changes, [part]: revision(changes[part]) },
});

export function useEditing(draft: Draft, change: (changes: Partial<Draft>) => void) {
  // Each is tied to the changes that it made, so that any later change ends it.
  const [typed, setTyped] = useState<Draft["changes"]>();
  const [removal, setRemoval] = useState<{ changes: Draft["changes"]; part: Part; id: string; word: string }>();

  // One press may make several revisions before the next render, and each builds on the last.
  let { changes } = draft;
  function revise(part: Part, revision: Revision): Draft["changes"] {
    ({ changes } = revised({ ...draft, changes }, part, revision));
    change({ changes });
    return changes;
  }

  const editing: Editing = {
    changes: draft.changes,
    revise,
    type: (part, id, field, text) => setTyped(revise(part, edit(id, field, text))),
    endTyping: () => setTyped(undefined),
    setClues(clues) {
      let next = draft;
      for (const { part, id, clue } of clues) next = { ...next, ...revised(next, part, edit(id, "clue", clue)) };
      change({ changes: next.changes });
    },
    remove: (part, { id, word }) => setRemoval({ changes: revise(part, remove(id)), part, id, word }),
  };
  return {
    editing,
    isTyping: typed === draft.changes,
    lastRemoval:
      removal?.changes === draft.changes
        ? { word: removal.word, undo: () => revise(removal.part, putBack(removal.id)) }
        : undefined,
  };
}
