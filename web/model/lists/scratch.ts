// The last secret phrase, friend's phrase and typed words, kept only so that a reload can resume their game.
import * as v from "valibot";
import { readLocal, writeLocal } from "../../platform/local.ts";
import { languageSchema, type Playable } from "./list.ts";

type ScratchId = "secret" | "friend" | "typed";

export const isScratchId = (id: string): id is ScratchId => id === "secret" || id === "friend" || id === "typed";

/** Only this game can be played on a single phrase. */
export const phraseGame = "hangman";

const schema = v.object({
  version: v.literal(1),
  title: v.string(),
  language: languageSchema,
  words: v.array(v.string()),
});

export function keepScratch(id: ScratchId, list: { title: string; language: string; words: string[] }): void {
  writeLocal(id, { version: 1, ...list });
}

export function scratchList(id: ScratchId): Playable | undefined {
  const kept = readLocal(id, schema);
  if (!kept) return undefined;
  const { title, language, words } = kept;
  return {
    id,
    title,
    language,
    origin: id,
    games: id === "typed" ? undefined : [phraseGame],
    entries: async () => words.map((word) => ({ word, clue: "" })),
  };
}
