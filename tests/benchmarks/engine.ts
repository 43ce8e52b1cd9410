// The module that ships, called from JavaScript as the page calls it: how its costs grow with a list, and with time.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { PreparedList } from "../../wasm/js/prepared-list.ts";
import { median, row, times } from "./figures.ts";

const [wasmFolder, nativeProgram, wasmProgram] = process.argv.slice(2);
const { default: instantiate } = await import(pathToFileURL(`${wasmFolder}/unsolved.mjs`));
const wasmBinary = readFileSync(`${wasmFolder}/unsolved.wasm`);

async function newEngine() {
  const engine = await instantiate({ wasmBinary, locateFile: (name) => name });
  return { engine, bytes: () => engine.HEAPU8.length, handles: () => engine.count_emval_handles() };
}

/** Different words of seven letters, in no order. */
const wordAt = (index) =>
  ((index * 7_654_321 + 1) % 26 ** 7)
    .toString(26)
    .padStart(7, "0")
    .replace(/\d/g, (digit) => "qrstuvwxyz"[digit]);
const wordsUpTo = (size) => Array.from({ length: size }, (_, index) => wordAt(index));

function prepare(engine, words) {
  const list = new PreparedList(engine, "en", false, {
    letters: "abcdefghijklmnopqrstuvwxyz",
    spareLetters: "",
    rudeWords: [],
  });
  for (const word of words) list.add(word);
  return list;
}

const settingsFor = (game) => ({
  game,
  wrongGuesses: 7,
  hints: true,
  style: "classic",
  startLevel: 2,
  endless: true,
  retry: true,
  teams: 0,
});

function milliseconds(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

async function listSize() {
  const { engine } = await newEngine();
  const lists = [100, 100_000].map((size) => prepare(engine, wordsUpTo(size)));
  const costs = (list) => {
    const [moves, puzzles] = [[], []];
    for (let seed = 0; seed < 200; seed++) {
      const [hangman, scramble] = ["hangman", "scramble"].map((game) => list.start(settingsFor(game), seed));
      const answer = list.wordsInPlay(scramble).join(" ");
      moves.push([hangman, "guess", "e"], [scramble, "answer", answer]);
      puzzles.push([list.play(hangman, "solve", list.wordsInPlay(hangman)[0]).state, "next"]);
      puzzles.push([list.play(scramble, "answer", answer).state, "next"]);
    }
    return [moves, puzzles].map((batch) =>
      milliseconds(() => batch.map((move) => list.view(list.play(...move).state))),
    );
  };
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
      const { engine, bytes } = await newEngine();
      costs.push({ time: milliseconds(() => prepare(engine, words)), memory: bytes() });
    }
    runs.push(costs);
  }
  const ratio = (kind) => times(median(runs.map(([small, large]) => large[kind] / small[kind])));
  row("Preparing 1,000,000 words against 100,000: time; memory", `${ratio("time")}; ${ratio("memory")}`, "20×; 12×");
}

function againstNative() {
  const costs = (...command) => execFileSync(command[0], command.slice(1), { encoding: "utf8" }).split(" ").map(Number);
  const runs = Array.from({ length: 5 }, () => [costs(nativeProgram), costs(process.execPath, wasmProgram)]);
  const ratio = (kind) => times(median(runs.map(([native, wasm]) => wasm[kind] / native[kind])));
  row("A move; a new puzzle: Wasm against native", `${ratio(0)}; ${ratio(1)}`, "2×");
}

async function endurance() {
  const { engine, bytes, handles } = await newEngine();
  const playRounds = (count) => {
    for (let played = 0; played < count; played += 100) {
      const game = played % 200 ? "hangman" : "scramble";
      const list = prepare(engine, wordsUpTo(100));
      let state = list.start(settingsFor(game), played);
      for (let round = 0; round < 100; round++) {
        const answer = round % 3 ? list.wordsInPlay(state).join(" ") : "wrong";
        const moves =
          game === "hangman"
            ? [
                ["guess", "e"],
                ["solve", list.wordsInPlay(state)[0]],
              ]
            : [["answer", answer], ["skip"]];
        for (const move of [...moves, ["next"]]) state = list.play(state, ...move).state;
        list.view(state);
      }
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
againstNative();
await endurance();
