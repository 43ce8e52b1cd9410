// Every list that can be played here.
import { signal } from "@preact/signals";
import { withoutBidiControls } from "../../platform/bidi.ts";
import { isClassPage } from "../../platform/page/data.ts";
import { library, libraryIsRead } from "../library/library.ts";
import { builtInLists } from "./built-in.ts";
import type { ListContent, Playable } from "./list.ts";
import { isScratchId, scratchList } from "./scratch.ts";

/** A class page's own lists, once they are unpacked. It offers no others. */
export const classLists = signal<Playable[] | undefined>(undefined);

export function asPlayable(list: ListContent & Pick<Playable, "id" | "changedAt" | "lesson" | "stamp">): Playable {
  const { entries, ...facts } = list;
  const { lesson } = list;
  return {
    ...facts,
    title: withoutBidiControls(list.title),
    games: lesson?.games,
    origin: lesson ? "handout" : "own",
    entries: async () => entries,
  };
}

/** The lists that Home offers. A component that calls this is redrawn when they change. */
export const shelf = (): Playable[] => classLists.value ?? [...library.value.records.map(asPlayable), ...builtInLists];

export const onShelf = (id: string): Playable | undefined => shelf().find((list) => list.id === id);

export async function findList(id: string): Promise<Playable | undefined> {
  if (isClassPage || onShelf(id)) return onShelf(id);
  if (isScratchId(id)) return scratchList(id);
  await libraryIsRead();
  return onShelf(id);
}
