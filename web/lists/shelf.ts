// Every list that can be chosen.
import { builtInLists } from "./built-in.ts";
import type { Playable } from "./list.ts";
import { scratchList } from "./scratch.ts";

export async function findList(id: string): Promise<Playable | undefined> {
  return id === "secret" || id === "typed" ? scratchList(id) : builtInLists.find((list) => list.id === id);
}
