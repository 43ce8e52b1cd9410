// The page's Match: when it saves, and which game it opens.
import assert from "node:assert/strict";
import { test } from "node:test";
import { freshBrowser, listOf } from "./tabs.ts";

function openHandout(tab, changes, place) {
  const rules = { ...tab.defaultRules, style: "one-word", ...changes };
  const { entries, ...rest } = listOf("Week", "owl yak newt heron lynx");
  const list = { ...rest, id: "week", origin: "handout", lesson: { rules, seed: 7 }, entries: async () => entries };
  return tab.Match.open({ game: "scramble", list, rules, letterCase: "as-written", teams: 0, place });
}

const viewOf = (match) => match.moment.value.view;

test("an answer in a test is stored before any paint", async () => {
  const tab = await freshBrowser();
  const match = await openHandout(tab, { isTest: true });
  match.play("answer", "zzz");
  const reloaded = await openHandout(tab, { isTest: true });
  assert.equal(viewOf(reloaded).wordNumber, 2);
  for (const each of [match, reloaded]) each.close();
});

test("a handout covers as many words as the teacher set", async () => {
  const match = await openHandout(await freshBrowser(), { wordsInHandout: 3 });
  assert.equal(viewOf(match).words, 3);
  match.close();
});

test("a place is used on a new computer, and passed over where the saved game is as far on", async () => {
  const typedAfterOpening = async (tab, place) => {
    const match = await openHandout(tab, { isTest: true }, place);
    const typed = match.record().map((attempt) => attempt.typed);
    match.close();
    return typed;
  };
  const tab = await freshBrowser();
  const match = await openHandout(tab, { isTest: true });
  match.play("answer", "zzz");
  const place = match.place();
  match.close();
  assert.deepEqual(await typedAfterOpening(tab, place), ["zzz"]);
  assert.deepEqual(await typedAfterOpening(await freshBrowser(), place), [""]);
  assert.deepEqual(await typedAfterOpening(await freshBrowser(), "damaged"), []);
});
