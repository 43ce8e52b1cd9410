// `unsolved-pages`: the names of its files, its index, and the files that it must leave alone.
import assert from "node:assert/strict";
import { linkSync, mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { test } from "node:test";
import { numberer, safeName } from "../../web/command/names.ts";
import { animals, fixture, wordsOf, workshop } from "./command-support.ts";

const linksIn = (html) =>
  Array.from(html.matchAll(/<a [^>]*href="\.\/([^"]*)"/g), ([, href]) => decodeURIComponent(href));

test("a name is made one that any file system takes", () => {
  for (const [wish, name] of Object.entries({
    "Week 4": "Week 4",
    "../../etc/passwd": "etc passwd",
    'a<b>:c"d\\e|f?g*\0\n': "a b c d e f g",
    CON: "CON_",
    "lpt1.words": "lpt1_.words",
    conker: "conker",
    "-rf. ": "rf",
    "e\u0301le\u0300ve\u202E": "élève",
    "..": "list",
    [`${"語".repeat(200)} 7`]: `${"語".repeat(32)}...${"語".repeat(16)} 7`,
  })) {
    assert.equal(safeName(wish), name);
  }
});

test("names clash in any capitals, and however an accent is written", () => {
  const names = ["Été", "ÉTÉ", "e\u0301te\u0301", "Été (2)"];
  const unique = numberer();
  assert.deepEqual(
    names.map((name) => unique(name)),
    ["Été", "ÉTÉ (2)", "e\u0301te\u0301 (3)", "Été (2) (2)"],
  );
});

test("lists whose names clash or are unsafe each get a page and a key, and the index links them all", (t) => {
  const shop = workshop(t, {
    "in/index.txt": "ant\nbee",
    "in/NUL.txt": "cat\ndog",
    "in/50% #1?.txt": "eel\nfox",
    "in/pets.csv": "gnu\nhen",
    "in/PETS.txt": "jay\nkoi",
    "in/topics.csv": "Topic,Word\n../up,owl\n../up,pig\n<i>:,ram\n<i>:,yak",
    "in/Year 3/Week 1.txt": "elm\noak",
    "in/Year 4/Week 1.txt": "ash\nfir",
  });
  assert.equal(shop.build("in", "--split").status, 0);
  const expected = {
    "50% #1": "eel fox",
    "index (2)": "ant bee",
    NUL_: "cat dog",
    pets: "gnu hen",
    "PETS (2)": "jay koi",
    "topics - .. up": "owl pig",
    "topics - i": "ram yak",
    "Year 3 - Week 1": "elm oak",
    "Year 4 - Week 1": "ash fir",
  };
  const names = Object.keys(expected);
  const pages = names.map((name) => `${name}.html`);
  assert.deepEqual(shop.names(), [...pages, "index.html"].sort());
  assert.deepEqual(shop.names("."), ["in", "out"]);
  assert.deepEqual(names.map(shop.list).map(wordsOf), Object.values(expected));
  assert.equal(new Set(names.map((name) => shop.list(name).key)).size, names.length);

  const index = shop.read("out/index.html");
  assert.deepEqual(linksIn(index), pages);
  assert.deepEqual(index.match(/(?<=<h2[^>]*>)[^<]+/g), ["Year 3", "Year 4"]);
  assert.deepEqual(index.match(/(?<=<small[^>]*>)[^<]+/g), ["index (2)", "PETS (2)"]);
  assert.doesNotMatch(index, /<i>|<script/);
});

test("an input is never overwritten, by its own name or through a link", (t) => {
  const page = readFileSync(fixture("formats/2/class-page.html"), "utf8");
  const shop = workshop(t, { "a.txt": animals, "soft.txt": animals, "hard.txt": animals, "out/index.html": page });
  shop.build("a.txt");
  const own = shop.read("out/a.html");
  symlinkSync("../soft.txt", shop.path("out/soft.html"));
  linkSync(shop.path("hard.txt"), shop.path("out/hard.html"));

  const inputs = ["out/index.html", "out/a.html", "soft.txt", "hard.txt"];
  const { status, said } = shop.build(...inputs, "--preset", "test");
  assert.equal(status, 0);
  assert.ok(inputs.every((name, place) => shop.read(name) === [page, own, animals, animals][place]));
  assert.equal(said.at(-1), "Built 4 pages. Open out/index (2).html");
  assert.deepEqual(
    linksIn(shop.read("out/index (2).html")),
    ["index (3)", "a (2)", "soft (2)", "hard (2)"].map((name) => `${name}.html`),
  );
});

test("someone else's file or folder keeps its name, and the command says so", (t) => {
  const shop = workshop(t, { "a.txt": animals, "b.txt": animals, "out/index.html": "Welcome", "out/a.zip": "Photos" });
  mkdirSync(shop.path("out/b.html"));
  const { status, warned } = shop.build("a.txt", "b.txt", "--scorm");
  assert.equal(status, 0);
  assert.deepEqual(
    warned,
    ["index.html", "a.zip", "b.html"].map((name) => `out/${name} is left as it is, so the new file has a number.`),
  );
  assert.deepEqual(["out/index.html", "out/a.zip"].map(shop.read), ["Welcome", "Photos"]);
  assert.equal(wordsOf(shop.list("a (2)")), "otter yak heron");
});

test("a second run into the lists' own folder replaces its pages, and does not take them for lists", (t) => {
  const shop = workshop(t, { "out/a.txt": "otter\nwesel" });
  symlinkSync(".", shop.path("out/loop"));
  shop.build("out", "--scorm");
  const first = shop.list("a");
  shop.write("out/a.txt", "otter\nweasel");
  const { status, warned } = shop.build("out", "--scorm");
  assert.deepEqual([status, warned], [0, []]);
  assert.deepEqual(shop.names(), ["a.html", "a.txt", "a.zip", "index.html", "loop"]);
  assert.deepEqual([wordsOf(shop.list("a")), shop.list("a").key], ["otter weasel", first.key]);
  assert.notEqual(shop.list("a").edition, first.edition);
});
