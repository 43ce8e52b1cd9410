// What every control of the preview is given, to show the teacher's changes and to make more.
import type { ReadEntry } from "../../import/types.ts";
import type { Field, Part, Revise } from "./changes.ts";
import type { Draft } from "./draft.ts";

export interface Editing {
  /** A control shows these at once, while the preview takes a moment to follow. */
  changes: Draft["changes"];
  revise: Revise;
  /** Changes a cell. The preview is held until `endTyping` or any other change. */
  type(part: Part, id: string, field: Field, text: string): void;
  endTyping(): void;
  /** Changes many cells at once. */
  setClues(clues: readonly { part: Part; id: string; clue: string }[]): void;
  remove(part: Part, entry: ReadEntry): void;
}

export const asEdited = ({ changes }: Editing, part: Part, entry: ReadEntry): ReadEntry => ({
  ...entry,
  ...changes[part].edits?.[entry.id],
});
