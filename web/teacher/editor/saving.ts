// Saves a preview as one list, or as one for each group.
import { dateText } from "../../languages/interface.ts";
import { t } from "../../languages/tools-text.ts";
import { saveList } from "../../model/library/changes.ts";
import { type Heading, listOfEachGroup, oneList, ownTitle } from "../../preview/lists.ts";
import type { Preview } from "../../preview/preview.ts";
import type { Draft } from "./draft.ts";

/** The list to choose on Home, and what to say there. */
export interface Saved {
  id: string;
  message: string;
}

/** Past this many groups, the column is more likely a mistake than a term's lessons. */
export const mostListsAtOnce = 100;

/** The title of a list that the teacher has not named. */
export function suggestedTitle(preview: Preview | undefined, fileName = ""): string {
  const untitled = t("untitled", { date: dateText(new Date(), { day: "numeric", month: "long" }) });
  return ownTitle(preview, fileName) || untitled;
}

export async function saveAsOne(heading: Heading, preview: Preview, original: Draft["original"]): Promise<Saved> {
  const id = await saveList(oneList(heading, preview), original);
  return { id, message: t(original && original.id !== id ? "savedAsCopy" : "saved", { title: heading.title }) };
}

export async function saveEachGroup(heading: Heading, preview: Preview): Promise<Saved> {
  const ids: string[] = [];
  // The library shows the latest list first, so the first group is saved last.
  for (const { list } of (await listOfEachGroup(heading, preview)).reverse()) {
    if (list.entries.length > 0) ids.push(await saveList(list));
  }
  return { id: ids.at(-1) ?? "", message: t("savedLists", { n: ids.length }) };
}
