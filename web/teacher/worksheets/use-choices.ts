// What the teacher has chosen for a worksheet. It is kept in the address, after the list's id, so that a reload or a
// bookmark prints the same sheets.
import { useLayoutEffect, useState } from "preact/hooks";
import * as v from "valibot";
import { maxVersions, sheetKinds } from "../../../wasm/js/generated/facts.ts";
import { maxTitleLength } from "../../model/lists/list.ts";
import { randomSeed } from "../../platform/random.ts";
import { href } from "../../platform/router.ts";

export const mostWords = 40;

const between = (least: number, most: number) =>
  v.pipe(v.string(), v.transform(Number), v.integer(), v.minValue(least), v.maxValue(most));

const isOn = v.pipe(
  v.unknown(),
  v.transform((text) => text !== "false"),
);

/** A choice that is missing or out of range has its usual value. */
const schema = v.object({
  seed: v.fallback(between(0, 2 ** 32 - 1), randomSeed),
  kind: v.fallback(v.picklist([...sheetKinds, "dictation"]), "scrambles"),
  /** 0 until the teacher chooses. */
  words: v.fallback(between(0, mostWords), 0),
  versions: v.fallback(between(1, maxVersions), 2),
  clues: v.fallback(isOn, true),
  bank: v.fallback(isOn, true),
  title: v.fallback(v.optional(v.pipe(v.string(), v.maxLength(maxTitleLength))), undefined),
});

type Choices = v.InferOutput<typeof schema>;

const inAddress = (): Choices => v.parse(schema, Object.fromEntries(new URLSearchParams(location.hash.split("/")[3])));

export function useChoices(listId: string): [Choices, (changes: Partial<Choices>) => void] {
  const [choices, setChoices] = useState(inAddress);
  useLayoutEffect(() => {
    if (!`${location.hash}/`.startsWith(href("print", listId, ""))) return;
    const given = Object.entries(choices).flatMap(([name, value]) => (value === undefined ? [] : [[name, `${value}`]]));
    try {
      // The router is not told, since it would open the screen afresh.
      history.replaceState(null, "", href("print", listId, `${new URLSearchParams(given)}`));
    } catch {
      // Safari refuses a burst of changes, as from a held key. The next change catches up.
    }
  }, [choices]);
  // The router takes the address that it last saw for no change, though the choices may have moved on since.
  useLayoutEffect(() => {
    const reread = (): void => setChoices(inAddress());
    addEventListener("hashchange", reread);
    return () => removeEventListener("hashchange", reread);
  }, []);
  return [choices, (changes) => setChoices({ ...choices, ...changes })];
}
