// GameHandle and PreparedList: that each value crosses the boundary whole. The rules are tested in tests/core.
import assert from "node:assert/strict";
import { test } from "node:test";
import { GameHandle } from "../../wasm/js/game-handle.ts";
import * as facts from "../../wasm/js/generated/facts.ts";
import { newEngine, prepare, settingsFor } from "./engine.ts";

const engine = await newEngine();
const start = (entries, game, changes) => GameHandle.start(prepare(engine, entries), settingsFor(game, changes), 1);
const shown = ({ tiles }) => tiles.map(({ text }) => text || "_").join("");

test("the generated facts have the core's names, limits and stand-ins", () => {
  assert.deepEqual(facts.letterCases, ["as-written", "capitals", "small"]);
  assert.equal(facts.errorCodes[0], "not-utf8");
  assert.equal(facts.outcomes[4], "not-a-letter");
  assert.equal(facts.maxListBytes, 2 ** 24);
  assert.deepEqual(facts.standIns, { nn: "nb", no: "nb", yue: "zh-Hant", ti: "am" });
});

test("a move gives its outcome and the whole view", () => {
  const game = start([{ word: "a b", clue: "two" }], "hangman");
  const { view, ...result } = game.play("guess", "b");
  assert.deepEqual(result, { outcome: "right", mayBeMisspelt: false, attempts: [] });
  assert.deepEqual(view, game.view());
  const { keys, ...rest } = view;
  assert.deepEqual(keys[1], { letter: "b", state: "right" });
  assert.deepEqual(rest, {
    status: "playing",
    isFinished: false,
    canResume: false,
    isLastRound: true,
    round: 1,
    isSecondTry: false,
    tiles: [
      { text: "", kind: "hidden", isRightToLeft: false },
      { text: " ", kind: "space", isRightToLeft: false },
      { text: "b", kind: "letter", isRightToLeft: false },
    ],
    clues: ["two"],
    answer: [],
    tried: [{ letter: "b", state: "right" }],
    wrongGuessesAllowed: 7,
    wrongGuessesLeft: 7,
    canHint: true,
    answerTiles: [],
    level: 0,
    run: 0,
    levelChange: "none",
    highestLevel: 0,
    words: 1,
    right: 0,
    missed: 0,
    missedWords: [],
    hints: 0,
    bestLevel: 0,
    teams: [],
    wordNumber: 1,
    wordsInNextSet: 0,
    isTest: false,
    attemptNumber: 1,
    score: 0,
    wordCount: 1,
    canUndo: false,
    canShowList: true,
    offersList: false,
    sentence: "",
    prompt: "none",
    mustCopy: false,
    mistake: "none",
    lacksVoice: false,
    correction: [],
    canShowClue: false,
    canCover: false,
    canPractise: false,
    isPractice: false,
    result: { words: 1, right: 0, missed: 0, hints: 0, bestLevel: 0, missedWords: [] },
    layout: { isRightToLeft: false, words: [[0], [2]] },
  });
});

test("attempts, the record, the score and the place cross whole", () => {
  const list = prepare(engine, [{ word: "owl" }]);
  const settings = settingsFor("scramble", { today: 20_000 });
  const game = GameHandle.start(list, settings, 1);
  game.play("show-list", "", 20_001);
  const verdict = { word: "owl", tryNumber: 1, isRight: true, prompt: "none", day: 20_000 };
  const attempt = { ...verdict, typed: "OWL", hints: 0, sawList: true, hadHelp: true };
  assert.deepEqual(game.play("answer", "OWL", 20_001).attempts, [attempt]);
  assert.deepEqual(game.record(), [attempt]);
  const elsewhere = GameHandle.resumePlace(list, game.place(), settings, 1);
  assert.deepEqual(elsewhere.record(), [{ ...attempt, typed: "" }]);
  assert.equal(elsewhere.score(), 100);
  assert.throws(() => GameHandle.resumePlace(list, "nonsense", settings, 1), { code: "bad-save" });
});

test("a worksheet's clue has a gap for its word", () => {
  const list = prepare(engine, [{ word: "friend", clue: "My friend is kind" }]);
  assert.equal(list.makeWorksheet(facts.sheetKinds[0], 1, 1)[0].clue, "My ____ is kind");
});

test("quotes, backslashes and control characters in a clue come back as they went in", () => {
  const clue = '\uFEFF"a" \\n \n\t\u001F\u007F\u2028 👋🏽 </script> ","error":"bad-save';
  assert.deepEqual(start([{ word: "owl", clue }], "hangman").view().clues, [clue]);
});

test("settings cross by name, and one out of range changes nothing", () => {
  const game = start([{ word: "owl", clue: "a bird" }], "hangman");
  game.adjust(settingsFor("hangman", { letterCase: "capitals", clues: false, showList: false, wrongGuesses: 3 }));
  const { view } = game.play("guess", "w");
  assert.deepEqual([shown(view), view.clues, view.canShowList, view.wrongGuessesLeft], ["_W_", [], false, 3]);
  for (const change of [{ wrongGuesses: 13 }, { style: "jazz" }, { letterCase: "tall" }, { game: "chess" }]) {
    assert.throws(() => game.adjust(settingsFor("hangman", change)), { code: "bad-settings" });
  }
  assert.deepEqual(game.view(), view);
});

test("undo is a move", () => {
  const game = start(["owl"], "hangman", { teams: 2 });
  const before = game.view();
  assert.equal(game.play("guess", "o").view.canUndo, true);
  assert.deepEqual(game.play("undo").view, before);
});

test("Scramble's layout is of the answer once there is one", () => {
  const game = start(["דג ox"], "scramble");
  assert.deepEqual(game.wordsInPlay(), ["דג ox"]);
  assert.deepEqual(game.play("skip").view.layout, {
    isRightToLeft: true,
    words: [
      [0, 1],
      [4, 3],
    ],
  });
});

test("a save resumes with its own settings, or with others", () => {
  const list = prepare(engine, ["owl"]);
  const game = GameHandle.start(list, settingsFor("hangman"), 1);
  const { view } = game.play("guess", "l");
  assert.deepEqual(GameHandle.resume(list, game.save()).view(), view);
  const capitals = settingsFor("hangman", { letterCase: "capitals" });
  assert.equal(shown(GameHandle.resume(list, game.save(), capitals).view()), "__L");
  assert.throws(() => GameHandle.resume(list, "nonsense"), { code: "bad-save" });
});

test("a game that release 1 stored resumes mid-round, with its undo", () => {
  const list = prepare(engine, ["owl"]);
  const settings = settingsFor("hangman", { teams: 2 });
  const earlier =
    "1 2192928499 0 7 1 0 0 0 0 2 3673413799 1 0 26 1 a1 b1 c1 d1 e1 f1 g1 h1 i1 j1 k1 l1 m1 n1 o1 p1 q1 r1 s1 t1 u1 v1 w1 x1 y1 z2196941383 1 0 0 1 0 0 0 0 2 0 0 0 0 0 0 3 ---0 0 7 7 ";
  const state =
    "1 2192928499 0 7 1 0 0 0 0 2 3673413799 1 0 26 1 a1 b1 c1 d1 e1 f1 g1 h1 i1 j1 k1 l1 m1 n1 o1 p1 q1 r1 s1 t1 u1 v1 w1 x1 y1 z2196941383 1 0 0 1 0 0 0 0 2 1 0 1 0 0 0 3 -w-1 1 w0 7 7 ";
  const game = GameHandle.resumeVersion1(list, state, [earlier], settings);
  assert.equal(shown(game.view()), "_w_");
  assert.equal(shown(game.play("undo").view), "___");
  assert.throws(() => GameHandle.resumeVersion1(list, "1 2 3", [], settings), { code: "bad-save" });
});

test("a game and its list can be freed in either order, and twice", () => {
  for (const order of [
    ["game", "list"],
    ["list", "game"],
  ]) {
    const list = prepare(engine, ["owl"]);
    const game = GameHandle.start(list, settingsFor("hangman"), 1);
    const free = { game: () => game.dispose(), list: () => list.free() };
    for (const which of [...order, ...order]) {
      free[which]();
      assert.throws(() => game.play("guess", "o"), /disposed of|freed/);
      assert.throws(() => game.save(), /disposed of|freed/);
    }
  }
});

test("entries go in by the batch, and each that is left out is reported at its own index", (t) => {
  const entries = Array.from({ length: 5000 }, (_, index) => ({ word: `word ${index}`, clue: "a\0clue" }));
  entries[1] = { word: "" };
  entries[3000] = { word: "WORD\u00000" };
  entries[4999] = { word: "a".repeat(501) };
  const list = prepare(engine, []);
  const crossings = t.mock.method(engine, "addEntries").mock;
  const leftOut = [];
  list.addAll(entries, (...reported) => leftOut.push(reported));
  assert.deepEqual(leftOut, [
    [1, "no-letter"],
    [3000, "duplicate"],
    [4999, "too-long"],
  ]);
  assert.equal(crossings.callCount(), 3);
  assert.equal(list.add("word 4998"), "duplicate");
});

test("a list knows its direction, lays out its worksheet and gives each typed letter a tile", () => {
  const list = prepare(engine, ["דג חם"]);
  assert.equal(list.isRightToLeft(), true);
  const [{ layout, answers }] = list.makeWorksheet("missing-letters", 1, 1);
  assert.deepEqual(
    [layout, answers],
    [
      {
        isRightToLeft: true,
        words: [
          [0, 1],
          [3, 4],
        ],
      },
      ["דג חם"],
    ],
  );
  assert.deepEqual(list.takenTiles(["e", "", "l"], "elx", [1]), [1, 2, -1]);
});

test("a game's tiles are taken by its own rule for accents", () => {
  assert.deepEqual(start(["été"], "scramble").takenTiles(["é", "t"], "e"), [0]);
  assert.deepEqual(start(["été"], "scramble", { accentsCount: true }).takenTiles(["é", "t"], "e"), [-1]);
});

test("a whole game in plain English uses neither Intl nor a Unicode pattern", async (t) => {
  const fresh = await newEngine();
  const used = new Set();
  const spy = (name) => {
    const real = globalThis[name];
    const note =
      (trap) =>
      (...call) =>
        used.add(name) && Reflect[trap](...call);
    globalThis[name] = new Proxy(real, { get: note("get"), construct: note("construct") });
    t.after(() => Object.assign(globalThis, { [name]: real }));
  };
  ["Intl", "RegExp"].forEach(spy);

  const list = prepare(fresh, ["Polar bear", "R2-D2", "don't", "wi-fi\r\n", { word: "owl", clue: "it’s a bird" }]);
  for (const [name, winning] of [
    ["hangman", "solve"],
    ["scramble", "answer"],
  ]) {
    const first = GameHandle.start(list, settingsFor(name, { startLevel: 1, letterCase: "capitals" }), 1);
    const game = GameHandle.resume(list, first.save());
    while (!game.view().isFinished) {
      for (const move of ["guess", "hint", "shuffle"]) game.play(move, "E");
      game.takenTiles(["a", ""], list.appendTile("a", "b"));
      game.play(winning, game.wordsInPlay().join(" "));
      assert.equal(game.play("next").outcome, "done");
    }
    assert.equal(game.view().result.right, 5);
  }
  assert.deepEqual([...used], []);

  list.add("café");
  assert.deepEqual([...used].sort(), ["Intl", "RegExp"]);
});
