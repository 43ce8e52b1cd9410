// A day's puzzle as five lists of one word, which the games play like any other.
import { puzzleOf } from "../../../wasm/js/daily.ts";
import type { DailyRound } from "../../../wasm/js/types.ts";
import { localKeys } from "../../platform/local.ts";
import { everyday } from "../lists/built-in/everyday.ts";
import type { Playable } from "../lists/list.ts";
import { prepareList } from "../lists/prepare.ts";
import { forgetSave, readSaveKey } from "../play/saves.ts";
import { defaultRules } from "../rules.ts";

export async function roundsOf(day: number): Promise<DailyRound[]> {
  const list = await prepareList(everyday, "en");
  try {
    return puzzleOf(list, day);
  } finally {
    list.free();
  }
}

/** Everyone plays by the same rules. Only the picture is left to the player. */
const { picture: _, ...sameForAll } = {
  ...defaultRules,
  style: "one-word",
  strikeOuts: false,
  showList: false,
} as const;

const listId = (day: number, place: number): string => `daily-${day}-${place}`;

export const listFor = ({ word, seed }: DailyRound, day: number, place: number, title: string): Playable => ({
  id: listId(day, place),
  title,
  language: "en",
  origin: "daily",
  rules: sameForAll,
  seed,
  entries: async () => [{ word, clue: "" }],
});

/** The round in play is saved as any game is. This removes the saves of the player's other rounds. */
export function forgetOtherRounds(playerId: string, day: number, place: number): void {
  for (const key of localKeys()) {
    const save = readSaveKey(key);
    const isOwn = save?.playerId === playerId && save.listId.startsWith("daily-");
    if (isOwn && save.listId !== listId(day, place)) forgetSave(key);
  }
}
