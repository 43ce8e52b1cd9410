// Results for the tests of their format.
import { deflateRawSync } from "node:zlib";
import { hashOf } from "../../web/model/handout/hash.ts";

const words = `because friend people beautiful necessary separate different believe receive February Wednesday library
  island knowledge rhythm neighbour surprise tomorrow although favourite`.split(/\s+/);
const misspellings = {
  friend: "freind",
  necessary: "neccesary",
  separate: "seperate",
  receive: "recieve",
  rhythm: "rythm",
};

/** Twenty words, five of them misspelt. */
export const resultBy = (name, changes = {}) => ({
  id: hashOf(name).toString(36),
  name,
  list: { key: "1k3f9zq", edition: 1893456000000, title: "Week 4 spellings", language: "en-GB" },
  game: "scramble",
  isTest: true,
  finishedAt: 1893832200000,
  attempt: 1,
  wordCount: 20,
  tries: words.map((word) => ({
    word,
    isRight: !(word in misspellings),
    typed: misspellings[word] ?? "",
    prompt: "hear",
    hadHelp: word === "island",
  })),
  ...changes,
});

/** Any content with a sound checksum, by another deflater than the page's. */
export function forgedResult(content, version = 2) {
  const base64 = deflateRawSync(content).toString("base64url");
  const body = base64 + hashOf(base64).toString(36).padStart(7, "0");
  return `unsolvedResult${version}.${body.length}.${body}`;
}

export const asSent = ({ tries, ...facts }) => ({
  ...facts,
  tries: tries.map(({ word, isRight, typed, prompt, hadHelp }) => [word, isRight, typed, prompt, hadHelp]),
});

export const wrapped = (text, width, lineBreak) => text.match(new RegExp(`.{1,${width}}`, "gs")).join(lineBreak);
