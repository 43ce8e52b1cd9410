// Every list that can be played here.

import { t } from "../../languages/play-text.ts";
import { isClassPage } from "../../platform/page/data.ts";
import { Store, useStore } from "../../platform/store.ts";
import type { Lesson } from "../handout/lesson.ts";
import { library, libraryIsRead } from "../library/library.ts";
import { builtInLists } from "./built-in.ts";
import type { ListContent, Playable } from "./list.ts";
import { isScratchId, scratchList } from "./scratch.ts";

/** A class page's own lists, once they are unpacked. It offers no others. */
export const classLists = new Store<Playable[] | undefined>(undefined);

export function asPlayable(list: ListContent & { id: string; lesson?: Lesson }): Playable {
  const { id, title, language, lesson, entries } = list;
  const remark = lesson && !isClassPage ? t("cameByLink") : "";
  return { id, title, language, lesson, remark, origin: lesson ? "handout" : "own", entries: async () => entries };
}

const shelf = (): Playable[] => classLists.value ?? [...library.value.records.map(asPlayable), ...builtInLists];

/** The lists that Home offers. */
export function useShelf(): Playable[] {
  useStore(library);
  return shelf();
}

export async function findList(id: string): Promise<Playable | undefined> {
  const onShelf = (): Playable | undefined => shelf().find((list) => list.id === id);
  if (isClassPage || onShelf()) return onShelf();
  if (isScratchId(id)) return scratchList(id);
  await libraryIsRead();
  return onShelf();
}
