// Packs lists for a link or a class page. It needs no browser, clock or engine: the same input gives the same text.

import { contentOf, type Playable, withRows } from "../lists/list.ts";
import { keyOf } from "./hash.ts";
import { type Choices, type Stamp, testRules, unusualRules } from "./lesson.ts";
import { pack, Unreadable } from "./pack.ts";

/** Five times a whole curriculum, and few enough for Home to draw them all. */
export const mostListsInHandout = 1000;

export const handoutVersion = 2;

/** A list that came by link was not edited here, so it is passed on under the edition that it came with. */
export const stampOf = ({ id, origin, changedAt, stamp }: Playable): Stamp => ({
  key: keyOf(id),
  edition: (origin === "handout" ? stamp?.edition : changedAt) ?? 0,
});

/** Every copy of the page has the built-in lists, so those go by name and their QR code stays small. */
const asSent = async (list: Playable) =>
  list.origin === "built-in" ? { builtIn: list.id } : { ...withRows(await contentOf(list)), ...stampOf(list) };

/**
 * A list's `id` is its identity and its `changedAt` its edition: on a pupil's device, a higher edition of the same list
 * replaces a lower one. Throws Unreadable if it is more than could be opened again.
 */
export async function packHandout(
  lists: readonly Playable[],
  { games, rules, hangmanTitle }: Choices,
): Promise<string> {
  if (lists.length > mostListsInHandout) throw new Unreadable("too-many");
  return pack(handoutVersion, {
    lists: await Promise.all(lists.map(asSent)),
    games,
    // Leaving out the defaults makes for a coarser QR code.
    rules: Object.fromEntries(unusualRules(rules.isTest ? { ...rules, ...testRules } : rules)),
    hangmanTitle: hangmanTitle.trim() || undefined,
  });
}
