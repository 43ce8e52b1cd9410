// Plays whatever the page has accepted, through its own Match.
import assert from "node:assert/strict";
import { pageModules, stored } from "./page-modules.ts";

export const page = await pageModules(
  "model/play/match.ts",
  "model/handout/handout.ts",
  "model/handout/pack.ts",
  "model/library/backup.ts",
  "model/library/backup-file.ts",
  "model/lists/list.ts",
  "platform/page/assemble.ts",
  "model/rules.ts",
);

/** A list as the page holds it, from one as it is stored. */
export const asHeld = (list) => ({ ...list, entries: list.entries.map(page.entryOf) });

/** Packs a handout as Share would. */
export function send({ lists, ...choices }) {
  const asOwn = (list, place) => ({ ...list, id: `u1-${place}`, entries: async () => asHeld(list).entries });
  return page.packHandout(lists.map(asOwn), choices);
}

export const openMatch = ({ entries, ...list }, setup) =>
  page.Match.open(
    {
      list: { id: "u1-1", origin: "own", ...list, entries: async () => entries },
      rules: list.lesson?.rules ?? page.defaultRules,
      letterCase: "as-written",
      teams: 0,
      shufflesLetters: setup.game === "scramble",
      ...setup,
    },
    new AbortController().signal,
  );

/** Goes on to a round in play, and wins it. */
export function winRound(match) {
  const view = () => match.moment.value.view;
  if (view().mustCopy) match.play("answer", match.prompt().join(" "));
  if (view().status !== "playing") match.play("next");
  if (view().isFinished) match.play("again");
  if (view().canCover) match.play("cover");
  const { isTest } = view();
  const outcome = match.play(match.game === "hangman" ? "solve" : "answer", match.prompt().join(" "));
  // A test gives no verdict, so only its record tells.
  if (isTest) assert.deepEqual([outcome, match.record().at(-1).isRight], ["done", true]);
  else assert.deepEqual([outcome, view().status], ["right", "won"]);
}

export async function assertPlayable(list) {
  assert.equal(typeof list.title, "string");
  for (const game of list.lesson?.games ?? ["hangman", "scramble", "spell"]) {
    stored.clear();
    const match = await openMatch(list, { game });
    winRound(match);
    match.close();
  }
}

/** The result, or undefined if it was refused in the one way that the page can explain. */
export const unlessRefused = (reading) => reading.catch((error) => assert.ok(error instanceof page.Unreadable, error));

/** What a handout's author put in, from the lists that came out. */
export function handoutOf(lists) {
  const { seed: _, ...choices } = lists[0].lesson;
  return {
    ...choices,
    lists: lists.map((list) => page.withRows(page.onlyContent(list))),
  };
}

/** A handout arrives as it was sent, except that a test never has hints or the list. */
export const asReceived = (sent) =>
  sent.rules.isTest ? { ...sent, rules: { ...sent.rules, hints: false, showList: false } } : sent;
