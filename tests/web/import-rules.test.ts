// Checks each named rule by its example, the teacher's changes, and the guess at a list's language.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { alphabets, commonCharacters } from "../../web/builder/language-data.ts";
import { languageFit } from "../../web/import/language.ts";
import { readList } from "../../web/import/read-list.ts";
import { read, shown } from "./import-support.ts";

describe("rules for rows", () => {
  for (const [rule, text, place, label, isUnsure] of [
    ["mail-header", "From: Ann\nSubject: Words\ncat\ndog", 0, "note", false],
    ["chat", "[12/01/2026, 08:05] Ann: cat, dog, yak", 0, "note", false],
    ["greeting", "Dear parents,\ncat\ndog", 0, "note", false],
    ["sign-off", "cat\ndog\nMany thanks,\nAnn", 3, "note", false],
    ["address", "cat\ndog\noak@example.org", 2, "note", false],
    ["blanks", "Name: ______\ncat\ndog", 0, "note", false],
    ["glossary", "cat\nit hunts mice\ndog\nit barks loudly", 0, "entry", false],
    ["header", "Word,Clue\ncat,chat", 0, "header", false],
    ["marked-heading", "Pets:\ncat\ndog", 0, "title", false],
    ["remark", "cat\ndog\nTest on Friday!", 2, "note", true],
    ["heading", "1. cat\n2. dog\nChallenge words\n3. yak", 2, "group", true],
    ["top-matter", "Riverside School\nWeek 4\ncat\ndog\nyak", 0, "title", true],
    ["short-run", "Owls - cat, dog\nFoxes - yak, elk", 0, "entry", true],
    ["odd-entry", "1. cat\n2. dog\nyak", 2, "entry", true],
    ["odd-entry", "Owls: cat, dog, ant\nFoxes: yak, elk, emu\nmore to come", 2, "entry", true],
    ["odd-entry", "race\nice\ncell\nPlease practise every day", 3, "entry", true],
    ["odd-entry", "Group 1\nrain\ntrain\nGroup 2\nplay\nday\nExtension\neight", 6, "entry", true],
    ["list", "rain\nMonday\ntrain", 1, "entry", false],
    ["list", "cat\ndog", 0, "entry", false],
    ["no-word", "cat,chat\n,lost\ndog,chien", 1, "note", false],
  ]) {
    test(rule, async () => {
      const row = (await read(text)).rows[place];
      assert.deepEqual([row.rule, row.label, row.isUnsure], [rule, label, isUnsure]);
    });
  }
});

describe("rules for columns", () => {
  for (const [rule, text, place, role] of [
    ["header", "Word,Gender\nchat,m", 1, "unused"],
    ["numbering", "1,cat\n2,dog", 0, "unused"],
    ["blanks", "cat\t______\ndog\t______", 1, "unused"],
    ["phonetics", "otter\t/ˈɒtə/\nyak\t/jæk/", 1, "unused"],
    ["readings", "犬,いぬ,dog\n猫,ねこ,cat", 1, "unused"],
    ["grammar", "chat,m,cat\nsouris,f,mouse", 1, "unused"],
    ["repeats", "River,otter\nRiver,newt\nFarm,cow\nFarm,pig", 0, "group"],
    ["language", "French,Notes,English\nchat,easy,cat", 2, "clue"],
    ["definitions", "It shines at night,moon\nIt shines by day,sun", 0, "clue"],
    ["first", "1,cat,chat\n2,dog,chien", 1, "word"],
    ["holds-word", "cat\tThe cat sat down.\ndog\tMy dog is old.", 1, "sentence"],
    ["next", "seven,7\nten,10", 1, "clue"],
    ["rest", "cat,chat,gato\ndog,chien,perro", 2, "unused"],
  ]) {
    test(rule, async () => {
      const column = (await read(text)).columns[place];
      assert.deepEqual([column.rule, column.role], [rule, role]);
    });
  }
});

test("the column of words is marked where the clues might as well be the words", async () => {
  for (const [text, isUnsure] of [
    ["chien,dog\nchat,cat", true],
    ["English,French\ndog,chien", true],
    ["It shines at night,moon\nIt shines by day,sun", true],
    ["French,Meaning\nchien,dog", false],
    ["moon,It shines at night\nsun,It shines by day", false],
    ["chien - dog\nchat - cat", false],
  ]) {
    assert.equal((await read(text)).columns.find(({ role }) => role === "word").isUnsure, isUnsure, text);
  }
});

test("added-title", async () => {
  const sheets = [{ rows: [["Week 4"], ["cat", "chat"], ["dog", "chien"]], columns: [] }];
  const { rows } = await readList({ kind: "sheets", sheets });
  assert.deepEqual(
    rows.map(({ rule, isUnsure }) => `${rule} ${isUnsure}`),
    ["added-title true", "format false", "format false"],
  );
});

test("a format that knows its columns is believed, and exact cells stand as they are", async () => {
  const columns = [{ role: "clue" }, { role: "word", language: "fr" }];
  const sheets = [
    {
      rows: [
        ["Word", "Clue"],
        [" a  b", "1. ami(e)"],
      ],
      columns,
    },
  ];
  const reading = await readList({ kind: "sheets", sheets, isExact: true, title: "T", letters: ["ch"] });
  assert.equal(shown(reading), "Clue=Word|1. ami(e)= a  b");
  assert.deepEqual([reading.title, reading.language, reading.letters], ["T", "fr", ["ch"]]);
  assert.deepEqual([reading.rows[0].rule, reading.columns[0].rule], ["format", "format"]);
});

describe("the teacher's changes", () => {
  const text = "Pets:\ncat\ndog\ncat\nant, bee, fly\nTest on Friday!";
  const readWith = (text, changes) => readList({ kind: "text", text }, JSON.parse(JSON.stringify(changes)));
  async function changesTo(text) {
    const { rows, entries } = await read(text);
    return {
      edits: { [entries[1].id]: { word: "dog(s)", clue: "barks" } },
      removed: [rows[3].id, entries[4].id],
      kept: [rows[5].id],
    };
  }

  test("go on top of the rules, and outlast edits to other rows", async () => {
    const reading = await readWith(text.replace("\n", "\nyak\n\n"), await changesTo(text));
    assert.equal(shown(reading), "yak|cat|dog(s)=barks|ant|fly|Test on Friday!");
    assert.deepEqual([reading.removed.map(({ word }) => word), reading.lapsed], [["cat", "bee"], []]);
  });

  test("are reported once their rows have gone", async () => {
    const { lapsed } = await readWith("cat\nant, bee, fly", await changesTo(text));
    assert.deepEqual(
      lapsed.map(({ kind, text }) => `${kind} ${text}`),
      ["edits dog", "removed cat", "kept Test on Friday!"],
    );
  });

  test("swap two columns in one press, and the language follows the word", async () => {
    const reading = await read("English,French\ncat,chat", { roles: { "0.0.1": "word" } });
    assert.deepEqual([shown(reading), reading.language], ["chat=cat", "fr"]);
  });
});

test("letters that do not fit a language suggest the likely one, and loan words do not", () => {
  const all = { ...alphabets(), ...commonCharacters() };
  for (const [chosen, words, expected] of [
    ["en", "loutre héron renard souris cheval", "fr"],
    ["en", "école élève cahier stylo règle gomme livre", "fr"],
    ["en", "niño árbol casa ratón", "es"],
    ["en", "Bär Hund Straße", "de"],
    ["en", "cão maçã gato", "pt"],
    ["de", "kuća čaša đak žaba", "hr"],
    ["fr", "żółw koń kot", "pl"],
    ["en", "кошка собака", "ru"],
    ["ru", "їжак кіт", "uk"],
    ["en", "قط كلب", "ar"],
    ["en", "鼹鼠 猫", "zh"],
    ["en", "犬 ネコ とり", "ja"],
    ["en", "고양이 개", "ko"],
    ["ar", "cat dog", "en"],
    ["en", "café naïve table", "fits"],
    ["en-GB", "otter heron newt yak stoat Zoë", "fits"],
    ["fr", "cat Œuf garçon", "fits"],
    ["tr", "İzmir ılık", "fits"],
    ["ja", "鼹 ヌー", "fits"],
    ["hi", "बिल्ली कुत्ता", "fits"],
    ["en", "", "fits"],
  ]) {
    const { fits, likely } = languageFit(
      words.split(" ").map((word) => ({ word })),
      chosen,
      all,
    );
    assert.equal(fits ? "fits" : likely, expected, words);
  }
  assert.deepEqual(languageFit([{ word: "élève" }, { word: "été" }], "en", all).strangers, ["é", "è"]);
});
