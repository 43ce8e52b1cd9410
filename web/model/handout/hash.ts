/** FNV-1a. It names a handout's lists, seeds their puzzles and checks a result, so it must never change. */
export function hashOf(text: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash >>> 0;
}

/** What a handout calls the teacher's list that it was made from. */
export const keyOf = (listId: string): string => hashOf(listId).toString(36);
