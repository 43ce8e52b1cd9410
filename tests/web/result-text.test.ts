// A result as text, and finding results in a chat or a mailbox.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { resultsIn } from "../../web/model/results/find.ts";
import { packResult, resultText } from "../../web/model/results/text.ts";
import { asSent, forgedResult, resultBy, wrapped } from "./result-support.ts";

const address = "https://a-primary-school.example.org/year-4/unsolved/index.html";
const [ana, ben, zoe] = ["Ana", "Ben O'Neil", "Zoë 李"].map((name) => resultBy(name));
const linkOf = (result) => resultText(result, address);
const only = (...results) => ({ results, unreadable: [] });

test("twenty words with five misspellings fit in 1,000 characters, as a link or as a token", async () => {
  assert.match(linkOf(ana), /^https:[^#]+#\/results\/unsolvedResult2\.\d+\.[\w-]+[a-z\d]$/);
  assert.ok(linkOf(ana).length <= 1000);
  assert.equal(resultText(ana), linkOf(ana).split("/").at(-1));
  assert.deepEqual(await resultsIn(`${linkOf(ana)} ${resultText(zoe)}`), only(ana, zoe));
});

test("the stored example of version 2 opens", async () => {
  const text = readFileSync(new URL("../fixtures/formats/2/result.txt", import.meta.url), "utf8");
  assert.deepEqual(await resultsIn(text), only(resultBy("Zoë 李")));
});

const lineBreaks = {
  plain: "\n",
  quoted: "\r\n> > ",
  "quoted-printable": "=\r\n",
  "quoted-printable, quoted": "=20\r\n> ",
  HTML: "<br>\n&gt;&nbsp;",
  "HTML in quoted-printable": '</p><p class=3D"Mso=\r\nNormal">&n=\r\nbsp;',
  invisible: "\u200B",
  JSON: "\\n",
};
for (const [kind, lineBreak] of Object.entries(lineBreaks)) {
  test(`lines may be broken anywhere: ${kind}`, async () => {
    const text = `Here you are, Miss:${linkOf(ana)}thanks${resultText(ben)}${linkOf(zoe)}.Bye`;
    for (const width of [1, 2, 7, 40, 72, 76]) {
      assert.deepEqual(await resultsIn(wrapped(text, width, lineBreak)), only(ana, ben, zoe), `width ${width}`);
    }
  });
}

test("links as mail programs write them", async () => {
  const link = linkOf(ana);
  for (const text of [
    `<${wrapped(link, 70, "\n> ")}>`,
    `(${link}), and`,
    `<a href="${link}">my result</a>`,
    `<a href="${link}">${link.slice(0, 110)}…</a>`,
    `<a href="${link}">${link.slice(0, 110)}...</a>`,
    `https://safe.example/?url=${encodeURIComponent(link)}&data=05`,
    link.replaceAll("_", "\\_"),
  ]) {
    assert.deepEqual(await resultsIn(text), only(ana), text);
  }
});

test("text without results has none", async () => {
  assert.deepEqual(await resultsIn(`Unsolved results 2.3. go to ${address}#/results/ please`), only());
});

test("a damaged result is named by its pupil and its place, and the rest are read", async () => {
  const token = packResult(ben);
  const changed = token.slice(0, -30) + (token.at(-30) === "A" ? "B" : "A") + token.slice(-29);
  const lines = [linkOf(ana), "", token.slice(0, -100), changed, token.slice(0, 30), linkOf(ben).replace("Res", "Rez")];
  assert.deepEqual(await resultsIn(`${lines.join("\n")}\n${packResult(zoe)}`), {
    results: [ana, zoe],
    unreadable: [
      { reason: "damaged", place: 2, line: 3, name: "Ben O'Neil" },
      { reason: "damaged", place: 3, line: 4, name: "Ben O'Neil" },
      { reason: "damaged", place: 4, line: 5 },
      { reason: "damaged", place: 5, line: 6 },
    ],
  });
});

const reasonsIn = async (text) => (await resultsIn(text)).unreadable.map(({ reason }) => reason);
const forged = (changes) => forgedResult(JSON.stringify({ ...asSent(ana), ...changes }));

test("a result is checked whole", async () => {
  assert.deepEqual(await resultsIn(forged({})), only(ana));
  for (const changes of [
    { game: "chess" },
    { wordCount: 19 },
    { attempt: 0 },
    { finishedAt: 1e300 },
    { tries: [[]] },
  ]) {
    assert.deepEqual(await reasonsIn(forged(changes)), ["damaged"], JSON.stringify(changes));
  }
  assert.deepEqual(await reasonsIn(forgedResult("{}", 3)), ["newer"]);
});

test("limits: the size of one result, its words, and how many a text holds", async () => {
  const tries = Array(5001).fill(ana.tries[0]);
  assert.deepEqual(await reasonsIn(forgedResult(Buffer.alloc(50_000_000))), ["too-large"]);
  assert.deepEqual(await reasonsIn("unsolvedResult2.1000001.abc"), ["too-large"]);
  assert.deepEqual(await reasonsIn(forged(asSent({ ...ana, tries, wordCount: 5001 }))), ["too-large"]);
  assert.throws(() => packResult({ ...ana, tries, wordCount: 5001 }), { reason: "too-large" });
  const longest = { ...ana, tries: tries.slice(1), wordCount: 5000 };
  assert.deepEqual(await resultsIn(packResult(longest)), only(longest));

  const { results, unreadable } = await resultsIn(forged({ name: "a".repeat(990_000) }).repeat(100));
  assert.deepEqual([results.length, unreadable], [33, [{ reason: "too-large", place: 34, line: 1 }]]);
  assert.deepEqual((await resultsIn("unsolvedResult\n".repeat(30_000))).unreadable.at(-1), {
    reason: "too-large",
    place: 20_001,
    line: 20_001,
  });
});

test("a result is whole when the next mark could begin with its last letter", async () => {
  const endsInU = Array.from({ length: 500 }, (_, n) => resultBy(`Pupil ${n}`)).find((result) =>
    packResult(result).endsWith("u"),
  );
  assert.deepEqual(await resultsIn(`${packResult(endsInU)}<u\n> ${packResult(ana).slice(1)}`), only(endsInU, ana));
});
