// Keeping results: one for each attempt, for each player.
import assert from "node:assert/strict";
import { test } from "node:test";
import { stored } from "../fuzz/page-modules.ts";
import { freshBrowser, inHangman, listOf, withStorageFull } from "./tabs.ts";

async function pupilsTab() {
  const tab = await freshBrowser();
  const lesson = { games: ["hangman"], rules: tab.defaultRules, hangmanTitle: "", seed: 7 };
  const list = tab.asPlayable({
    ...listOf("Week 4", "otter yak heron"),
    id: "hk-1",
    lesson,
    stamp: { key: "k", edition: 5 },
  });
  const play = (...steps) =>
    inHangman(tab, list, (match) => {
      for (const step of steps) {
        if (step === "right") match.play("solve", match.prompt()[0]);
        else if (step === "wrong") for (const letter of "bcdfgij") match.play("guess", letter);
        else match.play(step);
      }
      return Promise.all([tab.keepResult(match), tab.keepResult(match)]);
    });
  const kept = (player = tab.player.value) => tab.resultsOf(player, list);
  return { tab, play, kept };
}

const outline = (results) => results.map(({ attempt, tries }) => [attempt, ...tries.map(({ isRight }) => isRight)]);

test("a result holds each word's first try, under the player's present name", async () => {
  const { tab, play, kept } = await pupilsTab();
  await play("wrong", "next", "hint", "right", "next", "right", "next", "right");
  assert.deepEqual(await kept(), []);
  await play("next");
  tab.renamePlayer("", "Ana");
  const [{ id, finishedAt, tries, ...facts }, ...others] = await kept();
  assert.deepEqual(others, []);
  assert.deepEqual(facts, {
    name: "Ana",
    list: { key: "k", edition: 5, title: "Week 4", language: "en" },
    game: "hangman",
    isTest: false,
    attempt: 1,
    wordCount: 3,
  });
  assert.deepEqual(tries.map(({ word }) => word).sort(), ["heron", "otter", "yak"]);
  assert.deepEqual(
    tries.map(({ word, ...first }) => first),
    [
      { isRight: false, typed: "bcdfgij", prompt: "none", hadHelp: false },
      { isRight: true, typed: "", prompt: "none", hadHelp: true },
      { isRight: true, typed: "", prompt: "none", hadHelp: false },
    ],
  );
  assert.deepEqual(await kept(tab.playerNamed("Ben")), []);
});

test("an empty or unfinished result is filled out, and another attempt never replaces it", async () => {
  const { play, kept } = await pupilsTab();
  await play("quit");
  const [early] = await play("again", "right", "next", "quit");
  const [fuller] = await play("resume", "right", "next", "quit");
  assert.equal(fuller.id, early.id);
  await play("again", "wrong", "next", "quit");
  assert.deepEqual(outline(await kept()), [
    [1, true, true],
    [2, false],
  ]);
});

test("a game that starts afresh because its save was lost is a later attempt", async () => {
  const { play, kept } = await pupilsTab();
  await play("wrong", "next", "quit");
  stored.clear();
  await play("right", "next", "right", "next", "quit");
  assert.deepEqual(outline(await kept()), [
    [1, false],
    [2, true, true],
  ]);
});

test("with storage full, a result is still there to hand in", async () => {
  const { play, kept } = await pupilsTab();
  await withStorageFull(() => play("right", "next", "quit"));
  assert.deepEqual(outline(await kept()), [[1, true]]);
});
