// Recognises text that a program exported, from its content alone. Any other text is left for the reading rules.
import type { Pace } from "../../platform/slices.ts";
import { ImportProblem, type Source } from "../source.ts";
import { isTooLarge, sampleLength } from "../text.ts";
import { isAnki, readAnki } from "./anki.ts";
import { isExportedList, readExportedList } from "./exported-list.ts";
import { isKvtml, readKvtml } from "./kvtml.ts";
import { isQuizlet, readQuizlet } from "./quizlet.ts";

/** The lines that a chat or a forum puts round pasted text. */
const codeFence = /^```\w*$/gm;

/** Throws an ImportProblem for text that is too large, or an export that is damaged. */
export async function sourceOfText(written: string, pace: Pace = {}): Promise<Source> {
  if (isTooLarge(written)) throw new ImportProblem("too-large");
  const unmarked = written.replace(/^\uFEFF/, "");
  // Only a closing fence is taken off an export, whose cells may hold anything.
  if (isExportedList(unmarked)) return readExportedList(unmarked.replace(/```\s{0,9}$/, ""), pace);

  const text = unmarked.replace(/\r\n?/g, "\n").replace(codeFence, "");
  const sample = text.slice(0, sampleLength);
  if (isKvtml(sample)) return readKvtml(text, pace);
  if (isAnki(sample)) return readAnki(text, pace);
  if (isQuizlet(sample)) return readQuizlet(text, pace);
  return { kind: "text", text };
}
