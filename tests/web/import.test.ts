// Checks how typed and pasted text is split into words and clues.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { maxListBytes } from "../../wasm/js/generated/facts.ts";
import { readList } from "../../web/import/read-list.ts";
import { read, reads, shown } from "./import-support.ts";

const words = "cat|polar bear|dog";
const pairs = "cat=chat|dog=chien";

describe("runs of words", () =>
  reads([
    ["", ""],
    ["cat dog\u00A0fish", "cat|dog|fish"],
    ["polar bear", "polar bear", { splitAtSpaces: false }],
    ["cat dog\nant bee", "cat|dog|ant|bee", { splitAtSpaces: true }],
    ["aller (to go) venir (to come)", "aller=to go|venir=to come"],
    ["aller (to go, to walk), venir", "aller=to go, to walk|venir"],
    ["cat, polar bear, dog", words],
    ["cat,polar bear,dog", words],
    ["cat; polar bear; dog", words],
    ["cat\tpolar bear\tdog", words],
    ["cat,\npolar bear,\ndog", words],
    ["cat,polar bear,dog\nant,bee", `${words}|ant|bee`],
    ["cat, polar bear, dog\nant, bee, fly", `${words}|ant|bee|fly`],
    ["猫，狗、鱼", "猫|狗|鱼"],
    ["قط، كلب، سمكة", "قط|كلب|سمكة"],
    ["cat\rpolar\u00A0bear\vdog\u200B", words],
    ["mother-in-law\nwell-known\nT-shirt", "mother-in-law|well-known|T-shirt"],
    [
      "Easy come, easy go\nLook before you leap\nWaste not, want not at all",
      "Easy come, easy go|Look before you leap|Waste not, want not at all",
    ],
    ["cat\tdog\nant\tbee", "cat|dog|ant|bee", { allAreWords: true }],
  ]));

describe("numbers and bullets", () =>
  reads([
    ["1. cat 2. polar bear 3. dog", words],
    ["1.cat\n2.polar bear\n3.dog", words],
    ["1.\tcat\t2.\tpolar bear\n3.\tdog", words],
    ["1 cat\n2 polar bear\n3 dog", words],
    ["1 - cat\n2 - polar bear\n3 - dog", words],
    ["A. cat\nB. polar bear\nC. dog", words],
    ["(1)  cat\n(2)  polar bear\n(3)  dog", words],
    ["\uF0B7\tcat\no\tpolar bear\n\uF0A7 dog", words],
    ["-cat\n-polar bear\n-dog", words],
    ["١. قط\n٢. كلب", "قط|كلب"],
    ["E. coli\n3D printer\n1.5 litres", "E. coli|3D printer|1.5 litres"],
    ["1. cat - chat 2. dog - chien", pairs],
    ["1. teen - over 12. Not for long\n2. cat - chat", "teen=over 12. Not for long|cat=chat"],
  ]));

describe("words with clues", () =>
  reads([
    ...[" - ", "- ", " – ", "—", ": ", " : ", "：", " = ", "=", " -> ", "\t", ",", ", ", ";", "|", "##"].map((mark) => [
      `cat${mark}chat\ndog${mark}chien`,
      pairs,
    ]),
    ["T-shirt - a top - short sleeves\nnoon: 12:00 - midday", "T-shirt=a top - short sleeves|noon=12:00 - midday"],
    ["go, went, gone – aller\nsee, saw, seen – voir", "go, went, gone=aller|see, saw, seen=voir"],
    ["ant\ncat: chat\nbee:\ndog: chien\nfly: mouche", "ant|cat=chat|bee|dog=chien|fly=mouche"],
    ["cat,chat\ndog,chien", "cat|chat|dog|chien", { allAreWords: true }],
    ["cat,chat\ndog,chien", "chat=cat|chien=dog", { roles: { "0.0.1": "word" } }],
    ["cat,chat\ndog,chien", "cat|dog", { roles: { "0.0.1": "unused" } }],
    ["ant - fourmi\ncat -chat\ndog - chien", `ant=fourmi|${pairs}`],
    ["cat,chat;dog,chien;", pairs],
    ["cat\tchat;dog\tchien", pairs],
    ["cat - chat, dog - chien", pairs],
    ["cat::chat##dog::chien", pairs],
    ["cat,chat\n\ndog,chien\n\n", pairs],
    ["otter,swims, floats and dives\nyak,has long hair", "otter=swims, floats and dives|yak=has long hair"],
    ['hola\t"hello" in Spain\nadiós\t"bye\ngato\tcat', 'hola="hello" in Spain|adiós="bye|gato=cat'],
    ["```\n1. **cat** - chat\n2. **dog**: chien\n```", pairs],
    ["| Word | Clue |\n|---|---|\n| cat | chat |\n| dog | chien |", pairs],
    ["seven\t7\nten\t10", "seven=7|ten=10"],
  ]));

describe("tables", () =>
  reads([
    ["Clue,WORD\nchat,cat\nchien,dog", pairs],
    ["N°;Définition;Mot\n1;chat;cat\n2;chien;dog", pairs],
    ["Significado\tPalabra\nchat\tcat\nchien\tdog", pairs],
    ["Bedeutung;Wörter\nchat;cat\nchien;dog", pairs],
    ["dica,palavra\nchat,cat\nchien,dog", pairs],
    ["المعنى,الكلمة\nchat,cat\nchien,dog", pairs],
    ["English - French\ncat - chat\ndog - chien", pairs],
    ["Word,Sound\ncat,chat\ndog,chien", pairs],
    ["Beast,Bête\ncat,chat\ndog,chien", pairs, { hasHeader: true }],
    ["word,mot\ncat,chat\nquestion,question", "word=mot|cat=chat|question=question"],
    ["Word,Clue\ncat,chat", "Word=Clue|cat=chat", { hasHeader: false }],
    ['Word, Clue\ncat, "chat, minou"\ndog, chien', "cat=chat, minou|dog=chien"],
    ["1,cat,chat\n2,dog,chien", pairs],
    ["1\tcat\n2\tpolar bear\n3\tdog", words],
    [",,,\n,cat,,chat\n,,,\n,dog,,chien\n", pairs],
    ["sep=;\r\ncat;chat\r\ndog;chien\r\n", pairs],
    ['cat,"says\r\n""miaow"""\r\ndog,chien', 'cat=says "miaow"|dog=chien'],
    ["Word,Clue\ncat,chat\nWord,Clue\ndog,chien", pairs],
    ["Word\ncat\npolar bear\ndog", words],
    ['"word"\n"cat"\n"polar bear"\n"dog"', words],
    ["cat\t\npolar bear\twhite\ndog\t", "cat|polar bear=white|dog"],
  ]));

describe("titles", () =>
  reads([
    ["Animals\n1. cat\n2. polar bear\n3. dog", words],
    ["Animals\n\ncat\npolar bear\ndog", words],
    ["Week 4 spellings\ncat\npolar bear\ndog", words],
    ["Week 4 spellings\ncat  dog", "cat|dog"],
    ["Spellings: cat, polar bear, dog", words],
    ["Pets:\ncat\nWild:\npolar bear\ndog", words],
    ["Animals\nWord\ncat\npolar bear\ndog", words],
    ["Animals\ncat - chat\ndog - chien", pairs],
    ["Unit 3: Animals\ncat - chat\ndog - chien", pairs],
    ["Animals,\nClass,4B\n,\nWord,Clue\ncat,chat\ndog,chien", pairs],
    ["# Exported today\n# Class 4\ncat\tchat\ndog\tchien", pairs],
    ["word1,clue 1\nword2,clue 2", "word1=clue 1|word2=clue 2"],
    ["Animals\ncat, polar bear, dog", words],
    ["Meine Tiere\nHund;dog\nKatze;cat", "Hund=dog|Katze=cat"],
    ["Monday\nTuesday\nWednesday", "Monday|Tuesday|Wednesday"],
    ["Paris\n\ncat\ndog", "Paris|cat|dog", { hasHeader: false }],
  ]));

describe("notes around a list", () =>
  reads([
    ["1. cat\n2. polar bear\n3. dog\n\nPlease practise these, and bring your book.\nKind regards,\nMrs Oak", words],
    ["1. cat\n2. polar bear\n3. dog\nTest on Friday!", words],
    ["Dear parents,\n\nHere are the words for this week:\n\ncat\npolar bear\ndog\n\nSent from my phone", words],
    ["Hello,\nPlease learn these.\n\ncat, polar bear, dog\n\nThanks,\n\nMrs Oak\nClass 4\nOak School", words],
    ["• cat - chat\n• dog - chien\n\noak@example.org", pairs],
    ["cat\npolar bear\ndog\n\nTest on Friday!", `${words}|Test on Friday!`, { dropNotes: false }],
    ["cat, polar bear, dog\n\nPlease practise these, and bring your book.", words],
    ["1. cat\n2. polar bear\ndog", words],
    ["cat\npolar bear\ndog\n\nant\nbee", `${words}|ant|bee`],
    ["Hello\nGoodbye\nPlease\nHow are you?", "Hello|Goodbye|Please|How are you?"],
    ["How are you?\nI am well.\nWhere is it?\n\nIt is here.", "How are you?|I am well.|Where is it?|It is here."],
    ["Monday,\nTuesday,\nFriday", "Monday|Tuesday|Friday"],
    ["ant, cat, polar bear and dog.", `ant|${words}`],
    ["peas, rice, fish and chips", "peas|rice|fish and chips"],
  ]));

describe("clues on the next line", () =>
  reads([
    ["cat\nIt purrs, and hunts mice.\n\ndog\nA pet: it barks.", "cat=It purrs, and hunts mice.|dog=A pet: it barks."],
    ["Pets\ncat:\nit hunts mice\ndog:\nit barks loudly", "cat=it hunts mice|dog=it barks loudly"],
    ["cat\nchat\n\ndog\nchien\n\nant\nfourmi", `${pairs}|ant=fourmi`],
    ["cat\nchat\n\ndog\nchien\n\nant\nfourmi", "cat|chat|dog|chien|ant|fourmi", { pairsLines: false }],
    ["cat\nchat\ndog\nchien", "cat|chat|dog|chien"],
  ]));

test("a note is reported, and leaves the title as it was written", async () => {
  const { title, rows, offered } = await read("Year 7: revision\nLearn these by Friday.\n1. cat\n2. ant\n3. dog");
  assert.equal(title, "Year 7: revision");
  assert.deepEqual([rows[1].text, rows[1].line, rows[1].label], ["Learn these by Friday.", 2, "note"]);
  assert.ok(offered.includes("dropNotes"));
});

describe("dictionary forms", () =>
  reads([
    ["aller (to go)\tverb\nvenir [to come]\t", "aller=to go; verb|venir=to come"],
    ["aller (to go)", "aller (to go)", { bracketIsClue: false }],
    ["un(e) ami(e)\npetit (e)\namigo/a\n(se) laver", "un ami|petit|amigo|laver"],
    ["un(e) ami(e)\nchat", "un(e) ami(e)|chat", { dropEndings: false }],
    ["beau/belle (fine)\nle/la prof\nkm/h", "beau=fine|belle=fine|le prof|la prof|km/h"],
    ["heureux, -euse\npetit, -e\nétudiant·e·s", "heureux|petit|étudiant"],
    ["le/la cousin(e)\nun/une ami(e)\nel/la amigo/a", "le cousin|un ami|el amigo"],
    ["sportif/ive\nblanc/he\nitalien/ienne\ncruel/elle\nlong/ue\ndoux/ce", "sportif|blanc|italien|cruel|long|doux"],
    ["she/he\nlui/elle", "she|he|lui|elle"],
    ["heureux/-euse = happy\nlent/-e = slow", "heureux=happy|lent=slow"],
    ["beau/belle", "beau/belle", { splitAtSlash: false }],
    ["le chat\nl’eau", "le chat|l’eau"],
    ["le chat (cat)\nl’eau\nun(e) ami(e)", "chat=le … (cat)|eau=l’…|ami=un …", { dropArticles: true }],
    ["die Katze\nla Ola", "Katze=die …|la Ola", { dropArticles: true }, "de"],
  ]));

test("a reading accounts for every row, and names its title, language and columns", async () => {
  const reading = await read('Pets:\n\nFrançais,Clue\nchat,"says\nmiaow"\n,lost\nle chien,dog');
  assert.equal(shown(reading), "chat=says miaow|le chien=dog");
  assert.deepEqual(
    reading.rows.map(({ line, label, rule }) => `${line} ${label} ${rule}`),
    ["1 title header", "3 header header", "4 entry list", "6 note no-word", "7 entry list"],
  );
  assert.deepEqual([reading.title, reading.language], ["Pets", "fr"]);
  assert.deepEqual(
    reading.columns.map(({ header, role }) => `${header} ${role}`),
    ["Français word", "Clue clue"],
  );
});

test("a spreadsheet's one column of words with clues is split", async () => {
  const rows = [["", "cat – chat"], [], ["", "dog – chien"]];
  assert.equal(shown(await readList({ kind: "sheets", sheets: [{ rows }] })), pairs);
});

test("only the controls that could matter are offered", async () => {
  const offered = async (text) => (await read(text)).offered.sort();
  assert.deepEqual(await offered("cat"), []);
  assert.deepEqual(await offered("cat\nle chien"), ["dropArticles", "hasHeader", "splitAtSpaces"]);
  assert.deepEqual(await offered("cat,chat\ndog,chien"), ["allAreWords", "hasHeader"]);
});

test("a long table keeps its rows and their line numbers, and can be cancelled", async () => {
  const text = Array.from({ length: 20_000 }, (_, row) => `w${row},"two\nlines"\n`).join("");
  const progress = [];
  const { entries } = await readList({ kind: "text", text }, {}, { onProgress: (fraction) => progress.push(fraction) });
  const { word, clue, line } = entries.at(-1);
  assert.deepEqual([entries.length, word, clue, line], [20_000, "w19999", "two lines", 39_999]);
  assert.deepEqual(
    progress,
    progress.toSorted((a, b) => a - b),
  );
  const control = new AbortController();
  const reading = readList({ kind: "text", text }, {}, { signal: control.signal });
  control.abort();
  await assert.rejects(reading, { name: "AbortError" });
});

test("the limit counts bytes", () => assert.rejects(read("é".repeat(maxListBytes / 2 + 1)), { code: "too-large" }));
