// Takes each attempt into its player's memory. IndexedDB drops a write that the closing of the page overtakes, so an
// attempt first goes into a queue in localStorage, which is written at once.
import * as v from "valibot";
import { prompts } from "../../../wasm/js/generated/facts.ts";
import { newWord, remember, wordKeys } from "../../../wasm/js/progress.ts";
import type { Memory } from "../../../wasm/js/types.ts";
import { engine } from "../../platform/engine.ts";
import { readLocal, writeLocal } from "../../platform/local.ts";
import { languageSchema, type Playable } from "../lists/list.ts";
import type { Match, Moment } from "../play/match.ts";
import { wholeNumber, wordRecords } from "./records.ts";

const queueKey = "attempts";

const queuedSchema = v.object({
  playerId: v.string(),
  language: languageSchema,
  word: v.string(),
  tryNumber: wholeNumber,
  isRight: v.boolean(),
  typed: v.string(),
  hints: wholeNumber,
  sawList: v.boolean(),
  prompt: v.picklist(prompts.filter((prompt) => prompt !== "automatic")),
  day: wholeNumber,
});
const queueSchema = v.object({ version: v.literal(1), attempts: v.array(queuedSchema) });

type Queued = v.InferOutput<typeof queuedSchema>;

const readQueue = (): Queued[] => readLocal(queueKey, queueSchema)?.attempts ?? [];

const writeQueue = (attempts: Queued[]): void =>
  writeLocal(queueKey, attempts.length > 0 ? { version: 1, attempts } : undefined);

async function takeIn(attempt: Queued): Promise<void> {
  const rules = await engine();
  const [key] = wordKeys(rules, [attempt.word], attempt.language);
  if (!key) return;
  const before = (await wordRecords.get(attempt.playerId, key)) ?? newWord;
  const after = remember(rules, before, attempt);
  const hasChanged = after.box !== before.box || after.day !== before.day || after.misspelling !== before.misspelling;
  if (hasChanged) await wordRecords.put(attempt.playerId, key, { version: 1, ...after });
}

/** If the page closes between the two steps, that one attempt is taken in again, which changes nothing. */
async function emptyQueue(): Promise<void> {
  for (let [first] = readQueue(); first; [first] = readQueue()) {
    await takeIn(first);
    const taken = JSON.stringify(first);
    writeQueue(readQueue().filter((attempt, place) => place > 0 || JSON.stringify(attempt) !== taken));
  }
}

let emptying: Promise<unknown> = Promise.resolve();

/** One tab at a time. A sandboxed frame is refused the lock, and shares its storage with no other tab. */
function catchUp(): Promise<unknown> {
  const inTurn = async (): Promise<unknown> =>
    readQueue().length > 0 && navigator.locks.request("unsolved-memory", emptyQueue);
  emptying = emptying.then(inTurn, inTurn).catch(emptyQueue);
  return emptying;
}

/** Secret phrases and typed words are in no list that Review could ask them from. */
const rememberedOrigins: readonly Playable["origin"][] = ["built-in", "own", "handout", "review"];

export function rememberMove({ list, player }: Match, { last }: Moment): Promise<unknown> | undefined {
  if (!last?.attempts.length || !rememberedOrigins.includes(list.origin)) return undefined;
  const facts = { playerId: player.id, language: list.language };
  writeQueue([...readQueue(), ...last.attempts.map((attempt) => ({ ...attempt, ...facts }))]);
  return catchUp();
}

/** Every word that is not new to the player, by its key. */
export async function memoryOf(playerId: string): Promise<ReadonlyMap<string, Memory>> {
  await catchUp();
  return wordRecords.all(playerId);
}
