// Makes the class page of one list.
import { pageParts } from "built:command";
import { hashOf } from "../model/handout/hash.ts";
import { packHandout } from "../model/handout/pack-handout.ts";
import { presets } from "../model/handout/presets.ts";
import type { ListContent } from "../model/lists/list.ts";
import { prepareList } from "../model/lists/prepare.ts";
import { assemblePage } from "../platform/page/assemble.ts";
import type { FoundList } from "./lists.ts";
import type { Options } from "./options.ts";
import { marked } from "./own-work.ts";

/** A file's date would give other bytes for each copy of it, so its edition is a fraction, which `stampSchema` explains. */
const editionFor = (content: ListContent): number => hashOf(JSON.stringify(content)) / 2 ** 32;

export async function classPage({ content, id, changedAt }: FoundList, { preset, address }: Options): Promise<string> {
  const list = { ...content, id, changedAt: changedAt ?? editionFor(content), entries: async () => content.entries };
  const handout = await packHandout([{ ...list, origin: "own" }], presets[preset]);
  return marked(assemblePage(pageParts, { address, handout }, content.title), "page");
}

/** The words that a test would have to show on a device with no voice. */
export async function wordsShown({ entries, language }: ListContent, { preset }: Options): Promise<string[]> {
  if (!presets[preset].rules.isTest) return [];
  const prepared = await prepareList(entries, language);
  const words = prepared.wordsWithoutPrompt();
  prepared.free();
  return words;
}
