// The people who play on this device, and which of them is playing now.
import { computed, type ReadonlySignal, signal } from "@preact/signals";
import * as v from "valibot";
import { readLocal, watchLocal, writeLocal } from "../../platform/local.ts";

export const maxNameLength = 60;

export const playerSchema = v.object({
  id: v.pipe(v.string(), v.regex(/^(p[a-z\d]{1,20})?$/)),
  /** For a child who cannot write, it is a picture: one emoji. */
  name: v.pipe(v.string(), v.maxLength(maxNameLength)),
});

export type Player = v.InferOutput<typeof playerSchema>;

/** Someone who plays alone never gives a name. What release 1 stored is this player's. */
export const firstPlayer: Player = { id: "", name: "" };

const key = "players";
const schema = v.object({ version: v.literal(1), playing: v.string(), players: v.array(playerSchema) });
type Roll = Omit<v.InferOutput<typeof schema>, "version">;

const read = (): Roll => readLocal(key, schema) ?? { playing: "", players: [firstPlayer] };

const roll = signal(read());
const learner = signal<Player | undefined>(undefined);

function catchUp(): void {
  roll.value = read();
}

watchLocal(key, catchUp);

/** Starts from what is stored, so that it never undoes a change made in another tab. */
function change(changesTo: (stored: Roll) => Partial<Roll>): void {
  const stored = read();
  writeLocal(key, { ...stored, ...changesTo(stored), version: 1 });
  catchUp();
}

export const players: ReadonlySignal<readonly Player[]> = computed(() => roll.value.players);

export const player: ReadonlySignal<Player> = computed(
  () => learner.value ?? players.value.find(({ id }) => id === roll.value.playing) ?? firstPlayer,
);

/** True if an LMS has said who is playing. Then nobody is asked for a name, and no other name is shown. */
export const isPlayerFixed: ReadonlySignal<boolean> = computed(() => learner.value !== undefined);

const tidy = (name: string): string => name.normalize().replace(/\s+/g, " ").trim().slice(0, maxNameLength);

export const findPlayer = (name: string): Player | undefined =>
  read().players.find((other) => other.name.toLowerCase() === tidy(name).toLowerCase());

export function addPlayer(added: Player): void {
  change((stored) => ({ players: [...stored.players.filter(({ id }) => id !== added.id), added] }));
}

/** The player with this name in any case, or a new one. With no name it is the first player, if still nameless. */
export function playerNamed(name: string): Player {
  const found = findPlayer(name);
  if (found) return found;
  const id = Array.from(crypto.getRandomValues(new Uint32Array(2)), (n) => n.toString(36)).join("");
  const added = { id: `p${id}`, name: tidy(name) };
  addPlayer(added);
  return added;
}

export const choosePlayer = (playing: string): void => change(() => ({ playing }));

/** Returns false, and changes nothing, if another player has that name. */
export function renamePlayer(id: string, name: string): boolean {
  if ((findPlayer(name)?.id ?? id) !== id) return false;
  change((stored) => ({
    players: stored.players.map((other) => (other.id === id ? { id, name: tidy(name) } : other)),
  }));
  return true;
}

/** Takes the name off the device. The first player stays, nameless again. See estate.ts for the rest. */
export function unlistPlayer(id: string): void {
  change((stored) => ({
    playing: stored.playing === id ? "" : stored.playing,
    players: stored.players.flatMap((other) => (other.id !== id ? other : id === "" ? firstPlayer : [])),
  }));
}

/** For a learner whom an LMS has named. The id must have no colon, and must not be one that a listed player could have. */
export function playAs(named: Player): void {
  learner.value = named;
}
