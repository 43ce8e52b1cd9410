// A player's memory under Node, with the date in the test's hands.
import { readFileSync } from "node:fs";
import { mock } from "node:test";

/** 23 March 2026. */
export const monday = 20535;

mock.timers.enable({ apis: ["Date"] });

export const setDay = (day) => mock.timers.setTime(new Date(1970, 0, 1 + day, 12).getTime());

export const example = JSON.parse(readFileSync(new URL("../fixtures/formats/2/memory.json", import.meta.url), "utf8"));

export const animals = {
  title: "Animals",
  language: "en",
  entries: ["otter", "yak", "polar bear", "heron", "newt"].map((word) => ({ word, clue: `clue ${word.length}` })),
};

export const keep = async (tab, list) => tab.onShelf(await tab.saveList(list));

/** The words of the sitting that Review would open. Home must agree on whether there is one. */
export async function review(tab, playerId = "") {
  const isOffered = await tab.hasWordsDue(playerId, await tab.memoryOf(playerId));
  const entries = (await (await tab.openSitting(playerId, "Review"))?.entries()) ?? [];
  if (isOffered !== entries.length > 0) throw new Error("Home and Review disagree.");
  return entries.map(({ word }) => word);
}
