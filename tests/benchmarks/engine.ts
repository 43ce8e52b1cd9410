// The module that ships, called from JavaScript as the page calls it: how its costs grow with a list, and with time.
import { execFileSync } from "node:child_process";
import { resolve } from "node:path";
import { GameHandle } from "../../wasm/js/game-handle.ts";
import { newEngine, prepare, settingsFor } from "../wasm/engine.ts";
import { median, row, times } from "./figures.ts";

const [wasmFolder, nativeProgram, wasmProgram] = process.argv.slice(2);
const startEngine = () => newEngine(resolve(wasmFolder));

/** Different words of seven letters, in no order. */
const wordAt = (index) =>
  ((index * 7_654_321 + 1) % 26 ** 7)
    .toString(26)
    .padStart(7, "0")
    .replace(/\d/g, (digit) => "qrstuvwxyz"[digit]);
const wordsUpTo = (size) => Array.from({ length: size }, (_, index) => wordAt(index));

const winningMoves = { hangman: "solve", scramble: "answer" };
const start = (list, game, seed) => GameHandle.start(list, settingsFor(game, { source: "typed", startLevel: 2 }), seed);
const answerOf = (game) => game.wordsInPlay().join(" ");

function milliseconds(work) {
  const before = performance.now();
  work();
  return performance.now() - before;
}

/** The milliseconds for a move, and for a new puzzle. It plays just as play_rounds.cpp does. */
function costs(list) {
  const seeds = Array.from({ length: 500 }, (_, seed) => seed);
  const [hangmen, scrambles] = ["hangman", "scramble"].map((game) => seeds.map((seed) => start(list, game, seed)));
  const answers = scrambles.map(answerOf);
  const move = milliseconds(() => {
    for (const seed of seeds) {
      hangmen[seed].play("guess", String.fromCharCode(97 + (seed % 26)));
      scrambles[seed].play("answer", answers[seed]);
    }
  });
  for (const game of hangmen) game.play("solve", answerOf(game));
  const games = [...hangmen, ...scrambles];
  const puzzle = milliseconds(() => {
    for (const game of games) game.play("next");
  });
  for (const game of games) game.dispose();
  return [move / games.length, puzzle / games.length];
}

async function listSize() {
  const engine = await startEngine();
  const lists = [100, 100_000].map((size) => prepare(engine, wordsUpTo(size)));
  const runs = Array.from({ length: 21 }, () => lists.map(costs));
  const ratio = (kind) => times(median(runs.map(([small, large]) => large[kind] / small[kind])));
  row("A move; a new puzzle: 100,000 words against 100", `${ratio(0)}; ${ratio(1)}`, "2×");
}

async function preparing() {
  const sizes = [100_000, 1_000_000].map(wordsUpTo);
  const runs = [];
  for (let run = 0; run < 5; run++) {
    const costs = [];
    for (const words of sizes) {
      const engine = await startEngine();
      costs.push({ time: milliseconds(() => prepare(engine, words)), memory: engine.HEAPU8.length });
    }
    runs.push(costs);
  }
  const ratio = (kind) => times(median(runs.map(([small, large]) => large[kind] / small[kind])));
  row("Preparing 1,000,000 words against 100,000: time; memory", `${ratio("time")}; ${ratio("memory")}`, "20×; 12×");
}

async function againstNative() {
  const words = wordsUpTo(10_000);
  const list = prepare(await startEngine(), words);
  const printedBy = (program, ...options) =>
    execFileSync(program, options, { input: words.join("\n"), encoding: "utf8" })
      .split(" ")
      .map(Number);
  const withCrossing = () => {
    const batches = Array.from({ length: 15 }, () => costs(list));
    return [0, 1].map((kind) => Math.min(...batches.map((batch) => batch[kind])));
  };
  const runs = Array.from({ length: 5 }, () => ({
    native: printedBy(nativeProgram),
    wasm: printedBy(process.execPath, wasmProgram),
    crossing: withCrossing(),
  }));
  const ratios = (way) =>
    [0, 1].map((kind) => times(median(runs.map((run) => run[way][kind] / run.native[kind])))).join("; ");
  row("A move; a new puzzle: Wasm against native", ratios("wasm"), "2×");
  row("A move; a new puzzle: Wasm against native, with the crossing to JavaScript counted", ratios("crossing"), "None");
}

async function endurance() {
  const engine = await startEngine();
  const bytes = () => engine.HEAPU8.length;
  const handles = () => engine.count_emval_handles();
  const playRounds = (count) => {
    for (let played = 0; played < count; played += 100) {
      const name = played % 200 ? "hangman" : "scramble";
      const list = prepare(engine, wordsUpTo(100));
      const game = start(list, name, played);
      for (let round = 0; round < 100; round++) {
        game.play("guess", "e");
        if (round % 3 === 0) game.play("skip");
        game.play(winningMoves[name], answerOf(game));
        game.play("next");
      }
      GameHandle.resume(list, game.save()).dispose();
      game.dispose();
      list.free();
    }
  };
  playRounds(1000);
  const before = [bytes(), handles()];
  playRounds(100_000);
  row(
    "Growth over 100,000 rounds in one engine",
    `${bytes() - before[0]} bytes; ${handles() - before[1]} handles`,
    "None",
  );
}

await listSize();
await preparing();
await againstNative();
await endurance();
