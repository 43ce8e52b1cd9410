// `unsolved-pages`: its options, what it reads, and what it says.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { strFromU8, unzipSync } from "../../web/node_modules/fflate/esm/browser.js";
import { handoutIn } from "../../web/platform/page/assemble.ts";
import { animals, built, fixture, wordsOf, workshop } from "./command-support.ts";

test("--help names every option, and --version the package's version", (t) => {
  const shop = workshop(t);
  const help = shop.run(["--help"]);
  assert.equal(help.status, 0);
  const options = ["out", "preset", "lang", "split", "scorm", "url", "encoding", "help", "version"];
  assert.deepEqual(help.said.join("\n").match(/(?<=^ {2}(-., )?--)\w+/gm), options);
  assert.deepEqual(shop.run(["--version"]), { status: 0, said: ["unsolved-pages 1.1.0"], warned: [] });
});

test("a wrong command line is named, has status 2 and makes nothing", (t) => {
  const shop = workshop(t, { "a.txt": animals });
  for (const [line, fault] of Object.entries({
    "a.txt --out out": /The command is: unsolved-pages build/,
    "build --out out": /Name the files or folders/,
    "build a.txt": /--out DIR/,
    "build a.txt --out out --zip": /Unknown option '--zip'/,
    "build a.txt --out out --preset exam": /one of early-years, practice, test: exam/,
    "build a.txt --out out --lang French": /a language tag, .*: French/,
    "build a.txt --out out --url school.lan": /starts with https:.*: school.lan/,
    "build a.txt --out out --encoding ansi": /such as windows-1252.*: ansi/,
  })) {
    const { status, warned } = shop.run(line.split(" "));
    assert.match(warned[0], fault);
    assert.equal(status, 2, line);
  }
  assert.deepEqual(shop.names("."), ["a.txt"]);
});

test("every kind of list gives the words that the page finds in it", (t) => {
  const shop = workshop(t);
  const expected = Object.entries(JSON.parse(readFileSync(fixture("lists/expected.json"))));
  const files = [...expected.map(([name]) => fixture(`lists/${name}`)), fixture("lists/second-sheet.xlsx")];
  assert.equal(shop.build(...files, "--encoding", "windows-1252").status, 0);
  for (const [name, { entries, language = "en" }] of expected.filter(([, { entries }]) => entries)) {
    const list = shop.list(name.replace(/\.\w+$/, ""));
    assert.deepEqual([list.entries, list.language], [entries, language], name);
  }
  for (const name of ["second-sheet", "excel-windows-1252"])
    assert.deepEqual(shop.list(name).entries, shop.list("sheet").entries);
});

test("backups and class pages of both versions give a page for each list that is not hidden", (t) => {
  const shop = workshop(t);
  const files = ["1/backup.json", "2/backup.json", "1/class-page.html", "2/class-page.html"];
  const { status, warned } = shop.build(...files.map((name) => fixture(`formats/${name}`)));
  assert.equal(status, 0);
  const pages = ["1 - class-page", "2 - class-page", "Semana 4 (2)", "Semana 4", "Wythnos 4"];
  assert.deepEqual(
    shop.names(),
    [...pages, "index"].map((name) => `${name}.html`),
  );
  assert.deepEqual(
    pages.map((name) => shop.list(name).language),
    ["es", "cy", "es", "es", "cy"],
  );
  assert.deepEqual(shop.list("2 - class-page").entries, shop.list("Wythnos 4").entries);
  assert.ok(shop.list("Wythnos 4").letters.includes("ll"));
  assert.match(warned.join(), /“Wythnos 4” is left out: whoever handed it out hid its words/);
});

test("a page is the built page with a list in it, titled by the list or else by its file", (t) => {
  const shop = workshop(t, { "in/River & <b>.txt": animals, "in/w4.txt": `Week 4 spellings:\n\n${animals}` });
  shop.build("in");
  assert.match(shop.read("out/River & b.html"), /<title>River &#38; &#60;b&#62;<\/title>/);
  assert.equal(shop.list("w4").title, "Week 4 spellings");
  const bare = (html) => html.replace(/<title>.*?<\/title>|id="page-data">[^<]*|(?<=<\/html>\n)<!--.*-->\n$/g, "");
  assert.ok(bare(shop.read("out/w4.html")) === bare(readFileSync(join(built, "site/index.html"), "utf8")));
});

test("each preset gives its games and rules, and a test names the words that it may have to show", (t) => {
  const shop = workshop(t, { "a.txt": "otter – swims\nyak – has long hair\nheron – wades\nnewt" });
  const made = (...options) => {
    const { warned } = shop.build("a.txt", ...options);
    const { games, rules } = shop.handout("out/a.html");
    return [games.join(), !!rules.earlyYears, !!rules.isTest, /show these words[^:]*: (\w+)/.exec(warned.join())?.[1]];
  };
  assert.deepEqual(made(), ["hangman,scramble,spell", false, false, undefined]);
  assert.deepEqual(made("--preset", "practice"), ["hangman,scramble,spell", false, false, undefined]);
  assert.deepEqual(made("--preset", "early-years"), ["hangman,scramble,spell", true, false, undefined]);
  assert.deepEqual(made("--preset", "test"), ["spell", false, true, "newt"]);
});

test("the language is --lang, or the file's, or its script's; letters that do not fit are named", (t) => {
  const shop = workshop(t, {
    "in/bare.txt": "élève\nsœur\nécole",
    "in/headed.csv": "German,English\nHund,dog\nKatze,cat",
    "in/script.txt": "γάτα\nσκύλος\nψάρι",
  });
  const languages = () => ["bare", "headed", "script"].map((name) => shop.list(name).language);
  assert.match(shop.build("in").warned[0], /^in\/bare.txt: The language en does not use .*Try --lang fr\.$/);
  assert.deepEqual(languages(), ["en", "de", "el"]);
  shop.build("in", "--lang", "pt_br");
  assert.deepEqual(languages(), ["pt-BR", "pt-BR", "pt-BR"]);
});

test("--split makes a list of each group, and a word may be in two", (t) => {
  const shop = workshop(t, { "Term.txt": "Owls: cat, dog, ant\nHawks: cat, otter, heron", "plain.txt": animals });
  assert.match(shop.build("Term.txt").warned.join(), /“cat” is left out: it is on the list already/);
  assert.equal(wordsOf(shop.list("Term")), "cat dog ant otter heron");

  const { warned } = shop.build("Term.txt", "plain.txt", "--split");
  assert.deepEqual(warned, ["Left from an earlier run, and not in the index: Term.html"]);
  const lists = ["Term - Owls", "Term - Hawks", "plain"].map(shop.list);
  assert.deepEqual(
    lists.map((list) => `${list.title}: ${wordsOf(list)}`),
    ["Term – Owls: cat dog ant", "Term – Hawks: cat otter heron", "plain: otter yak heron"],
  );
  assert.equal(new Set(lists.map(({ key }) => key)).size, 3);
});

test("--scorm adds a package of each page, and --url the address for links", (t) => {
  const shop = workshop(t, { "Week 4.txt": animals });
  shop.build("Week 4.txt", "--scorm", "--url", "http://ann:secret@school.lan/games/?a=1#/lists");
  assert.deepEqual(shop.names(), ["Week 4.html", "Week 4.zip", "index.html"]);
  const files = unzipSync(readFileSync(shop.path("out/Week 4.zip")));
  assert.match(strFromU8(files["imsmanifest.xml"]), /<title>Week 4<\/title>/);
  const dataOf = (html) => JSON.parse(/id="page-data">([^<]*)/.exec(html)[1]);
  const data = { address: "http://school.lan/games/", handout: handoutIn(shop.read("out/Week 4.html")) };
  assert.deepEqual(dataOf(shop.read("out/Week 4.html")), data);
  assert.deepEqual(dataOf(strFromU8(files["index.html"])), { ...data, isForLms: true });
  assert.match(shop.read("out/index.html"), /href=".\/Week%204.zip"/);
});

test("the same lists give the same bytes in another folder, time zone and locale, and on a second run", (t) => {
  const files = { "Year 3/Week 1.txt": animals, "Ünit.csv": "Word,Clue\nIris,a flower\nyak,long hair" };
  const made = (folder, env) => {
    const shop = workshop(t);
    for (const [name, content] of Object.entries(files)) shop.write(`${folder}/${name}`, content);
    utimesSync(shop.path(`${folder}/Ünit.csv`), folder.length, folder.length);
    const hashOf = (name) =>
      createHash("sha256")
        .update(readFileSync(shop.path(`out/${name}`)))
        .digest("hex");
    return () => {
      assert.equal(shop.run(["build", folder, "--out", "out", "--scorm"], env).status, 0);
      return shop.names().map((name) => `${name} ${hashOf(name)}`);
    };
  };
  const here = made("lists", { TZ: "UTC", LC_ALL: "C" });
  const first = here();
  assert.equal(first.length, 5);
  assert.deepEqual(here(), first);
  assert.deepEqual(made("a/copy", { TZ: "Asia/Tokyo", LC_ALL: "tr_TR.UTF-8" })(), first);
});

test("it shows progress, and names each row that it leaves out, with its line", (t) => {
  const rows = ["Word,Clue", "otter,swims", "42,a number", "yak,hairy", "Otter,again", `${"a".repeat(501)},long`];
  const shop = workshop(t, { "in/Week 10.csv": rows.join("\n"), "in/Week 2.txt": animals });
  assert.deepEqual(shop.build("in"), {
    status: 0,
    said: [
      "[1/2] in/Week 2.txt -> Week 2.html (3 words, en)",
      "[2/2] in/Week 10.csv -> Week 10.html (2 words, en)",
      "Built 2 pages. Open out/index.html",
    ],
    warned: [
      "in/Week 10.csv:1: “Word, Clue” is left out: it is the header",
      "in/Week 10.csv:3: “42” is left out: it has no letter",
      "in/Week 10.csv:5: “Otter” is left out: it is on the list already",
      `in/Week 10.csv:6: “${"a".repeat(40)}…” is left out: it is longer than 500 characters`,
    ],
  });
});

test("a file that cannot be read is named with its cause, the others are built, and the status is 1", (t) => {
  const unreadable = {
    "cut.xlsx": [readFileSync(fixture("files/units.xlsx")).subarray(0, 900), /damaged/],
    "empty.txt": ["", /empty/],
    "huge.txt": ["otter\n".repeat(3_000_000), /16 MB/],
    "latin.csv": [Buffer.from("élève\nécole", "latin1"), /--encoding windows-1252/],
    "letter.pdf": ["%PDF-1.7", /PDF/],
    "news.html": ["<!doctype html><p>otter", /not a class page/],
    "numbers.txt": ["12\n34", /no words/],
    "settings.json": ["{}", /not a backup/],
  };
  const shop = workshop(t, { "in/good.txt": animals, "in/zebra.txt": animals });
  for (const [name, [content]] of Object.entries(unreadable)) shop.write(`in/${name}`, content);
  const { status, warned } = shop.build("in", "gone.txt");
  assert.equal(status, 1);
  const causeOf = (path) => warned.find((line) => line.startsWith(`${path}: error: `));
  for (const [name, [, cause]] of Object.entries(unreadable)) assert.match(causeOf(`in/${name}`), cause);
  assert.equal(causeOf("gone.txt"), "gone.txt: error: No such file or directory.");
  assert.match(warned.at(-1), /^9 files could not be built: in\/cut.xlsx, /);
  assert.deepEqual(shop.names(), ["good.html", "index.html", "zebra.html"]);
});

test("with no list to read, or nowhere to write, it says so", (t) => {
  const shop = workshop(t, {
    "in/.DS_Store": "",
    "in/~$Week 4.xlsx": "",
    "in/Thumbs.db": "",
    out: "",
    "a.txt": animals,
  });
  assert.deepEqual(shop.build("in"), { status: 1, said: [], warned: ["unsolved-pages: There is no word list in in."] });
  const { status, warned } = shop.build("a.txt");
  assert.deepEqual([status, warned], [1, ["unsolved-pages: Cannot make the folder out: File already exists."]]);
});

test("blocks that are headed with different languages keep them, unless one is given", (t) => {
  const shop = workshop(t, {
    "a.tsv": "Pets\t\t\tFarm\nFrench\tEnglish\t\tGerman\tEnglish\nchat\tcat\t\tKuh\tcow\nchien\tdog\t\tGeiß\tgoat",
  });
  const languages = () => ["a - Pets", "a - Farm"].map((name) => shop.list(name).language);
  assert.doesNotMatch(shop.build("a.tsv", "--split").warned.join(), /does not use/);
  assert.deepEqual(languages(), ["fr", "de"]);
  shop.build("a.tsv", "--split", "--lang", "it");
  assert.deepEqual(languages(), ["it", "it"]);
});

test("a column that is left out is named, and so is a language that the page has no alphabet for", (t) => {
  const shop = workshop(t, { "grid.tsv": "cat\tdog\tfish\ncow\tpig\then\nowl\tbat\tfox" });
  assert.deepEqual(shop.build("grid.tsv", "--lang", "ay").warned, [
    "grid.tsv: This page has no alphabet for ay, so it uses that of en.",
    "grid.tsv: The column “fish” is left out.",
  ]);
});
