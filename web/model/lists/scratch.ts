// Secret phrases and typed words. They are not in My lists, and are kept only so that their games can go on.
import * as v from "valibot";
import { games } from "../../../wasm/js/generated/facts.ts";
import type { Game } from "../../../wasm/js/types.ts";
import { localKeys, readLocal, writeLocal } from "../../platform/local.ts";
import { readSave, saveKey } from "../play/saves.ts";
import { languageSchema, type Playable } from "./list.ts";

/** Only this game can be played on a single phrase. */
export const phraseGame = "hangman";

/** An id is its list's origin. Each phrase from a friend adds a suffix, and so has a game of its own. */
const originOf = (id: string) => (["secret", "typed", "friend"] as const).find((origin) => id.split("-")[0] === origin);

export const isScratchId = (id: string): boolean => originOf(id) !== undefined;

const schema = v.object({
  version: v.literal(1),
  title: v.string(),
  language: languageSchema,
  words: v.array(v.string()),
});

type Scratch = Omit<v.InferOutput<typeof schema>, "version">;

export function keepScratch(id: string, list: Scratch): void {
  writeLocal(id, { version: 1, ...list });
}

/** Returns its id, which is the same whenever the same phrase arrives, so that its link gives no fresh guesses. */
export function keepFriendsPhrase(list: Scratch): string {
  const ids = localKeys().filter((key) => originOf(key) === "friend");
  const isSame = (id: string): boolean => {
    const kept = readLocal(id, schema);
    return kept?.language === list.language && kept.words[0] === list.words[0];
  };
  let unused = ids.length;
  while (ids.includes(`friend-${unused}`)) unused++;
  const id = ids.find(isSame) ?? (ids.length === 0 ? "friend" : `friend-${unused}`);
  keepScratch(id, list);
  return id;
}

export function scratchList(id: string): Playable | undefined {
  const origin = originOf(id);
  const kept = readLocal(id, schema);
  if (!origin || !kept) return undefined;
  const { title, language, words } = kept;
  const entries = async () => words.map((word) => ({ word, clue: "" }));
  return { id, title, language, origin, games: origin === "typed" ? undefined : [phraseGame], entries };
}

/** The latest first. */
export function unfinishedScratchGames(): { list: Playable; game: Game; playedAt: number }[] {
  return localKeys()
    .flatMap((id) => (isScratchId(id) && scratchList(id)) || [])
    .flatMap((list) =>
      games.flatMap((game) => {
        const save = readSave(saveKey(game, list.id));
        return save && !save.isFinished ? { list, game, playedAt: save.playedAt } : [];
      }),
    )
    .sort((a, b) => b.playedAt - a.playedAt);
}
