// Turns files and exported text into sources, in Node, so none of it can lean on a browser.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { test } from "node:test";
import { readFile } from "../../web/import/files/read-file.ts";
import { sourceOfText } from "../../web/import/files/source-of-text.ts";
import { readList } from "../../web/import/read-list.ts";
import { encodings } from "../../web/import/source.ts";
import { listToCsv } from "../../web/model/lists/csv.ts";

const { strFromU8, strToU8, unzipSync, zipSync } = createRequire(new URL("../../web/", import.meta.url))("fflate");

const fixture = (path) => readFileSync(new URL(`../fixtures/${path}`, import.meta.url));
const read = (content, name = "a", encoding = undefined) => readFile(new File([content], name), encoding);
const rowsOf = async (content) => (await read(content)).sheets[0].rows;
const rolesOf = ({ sheets }) => sheets[0].columns.map(({ role }) => role);
const refuses = (reading, code) => assert.rejects(reading, { code });
const speak = (language) => Object.defineProperty(globalThis, "navigator", { value: { language }, configurable: true });

test("text is decoded by its byte-order mark, or else as UTF-8 or in the encoding that was picked", async () => {
  const little = Buffer.from("\uFEFFbœuf\r\nâne", "utf16le");
  for (const content of ["bœuf\râne", "\uFEFFbœuf\nâne", little, Buffer.from(little).swap16()]) {
    assert.deepEqual(await read(content), { kind: "text", text: "bœuf\nâne" });
  }
  for (const [encoding, bytes] of Object.entries({ "windows-1252": "b\x9Cuf \xE2ne", macintosh: "b\xCFuf \x89ne" })) {
    assert.ok(encodings.some(([label]) => label === encoding));
    await refuses(read(Buffer.from(bytes, "latin1")), "encoding");
    assert.equal((await read(Buffer.from(bytes, "latin1"), "a", encoding)).text, "bœuf âne");
  }
});

test("a file that is no list is named for what it is", async () => {
  const zipOf = (name, text = "x") => zipSync({ [name]: strToU8(text) }, { level: 0 });
  const oldOffice = Buffer.from("d0cf11e0a1b11ae100000000", "hex");
  for (const [name, content, code] of [
    ["a.txt", "%PDF-1.7", "pdf"],
    ["a.xlsx", zipOf("word/document.xml"), "word-document"],
    ["a.rtf", "{\\rtf1 cat}", "word-document"],
    ["a.doc", oldOffice, "word-document"],
    ["a.XLS", oldOffice, "old-excel"],
    ["a.ods", zipOf("mimetype", "application/vnd.oasis.opendocument.spreadsheet"), "other-spreadsheet"],
    ["a.numbers", zipOf("Index/Document.iwa"), "other-spreadsheet"],
    ["a.apkg", zipOf("collection.anki21"), "anki-package"],
    ["a", Buffer.from("89504e470d0a1a0a", "hex"), "image"],
    ["a.xlsx", fixture("files/units.xlsx").subarray(0, 1500), "damaged"],
    ["a.kvtml", fixture("lists/kde.kvtml").subarray(0, 600), "damaged"],
    ["a.zip", zipOf("cat.txt"), "unreadable"],
    ["a.mp3", "ID3\x04\0\0\0\0", "unreadable"],
    ["a.txt", " \n", "empty"],
    ["a.txt", "a".repeat(2 ** 24 + 1), "too-large"],
  ]) {
    await refuses(read(content, name), code);
  }
  await refuses(sourceOfText("é".repeat(2 ** 23 + 1)), "too-large");
  assert.deepEqual(await read("<!DOCTYPE html><p>"), { kind: "page", html: "<!DOCTYPE html><p>" });
  assert.deepEqual(await read("{}", "a.json"), { kind: "backup", text: "{}" });
});

test("text that only resembles an export is left as text", async () => {
  for (const text of [
    "otter\tswims;floats\nheron\twades;flies\n",
    "otter\tswims;floats\tzoo\nheron\twades;flies\tzoo",
    "otter\theron\tnewt",
    "# Week 3\notter\tswims",
    "bold\t<b>hi</b>",
    "Word,Clue\notter,swims",
  ]) {
    assert.deepEqual(await sourceOfText(text), { kind: "text", text });
  }
});

test("Quizlet's cards are parted at the semicolon that Quizlet wrote", async () => {
  assert.deepEqual(await rowsOf('otter\tswims; floats;Auto; Wagen\t"car";newt\tsmall,\nwet;yak\t;\n'), [
    ["otter", "swims; floats"],
    ["Auto; Wagen", '"car"'],
    ["newt", "small,\nwet"],
    ["yak", ""],
  ]);
  assert.equal((await rowsOf("otter\tswims;yak\tgrazes")).join("|"), "otter,swims|yak,grazes");
});

test("Anki's comments are passed over, and each note keeps its line", async () => {
  const text = '# mine\n#separator:Semicolon\n#html:false\n# an "open quote\n"#tag";"two\n# lines"\n\n#\nbold;<b>';
  const [{ rows, lines }] = (await read(text)).sheets;
  assert.deepEqual([rows.join("|"), lines], ["#tag,two # lines|bold,<b>", [5, 9]]);
  assert.equal((await rowsOf('#html:false\na\tb\n"ice\tcold\nc\td\n# end')).join("|"), 'a,b|"ice,cold|c,d');
});

test("an Anki export is read after a spreadsheet or a chat has been at it", async () => {
  for (const text of [
    "#separator:tab\notter;swims\nyak;grazes",
    "```txt\n#separator:tab\notter\tswims\nyak\tgrazes\n```",
    "Word\tClue\notter\t<b>swims</b>&nbsp;\nyak\tgrazes",
  ]) {
    assert.equal((await rowsOf(text)).join("|"), "otter,swims|yak,grazes", text);
  }
});

test("Anki's decks are groups, or the title if there is only one", async () => {
  assert.equal((await read(fixture("lists/anki.txt"))).title, "Zoo");
  const source = await read(
    "#deck column:1\n#columns:Deck\tFrench\tEnglish\nZoo::River\tloutre\totter\nFarm\tâne\tass",
  );
  assert.deepEqual(source.sheets[0].columns, [{ header: "French" }, { header: "English" }, { role: "group" }]);
  assert.equal(source.sheets[0].rows.join("|"), "loutre,otter,River|âne,ass,Farm");
});

test("Anki's HTML becomes the text that a card shows", async () => {
  const notes = [
    '"<span style=""color:red"">hair</span>style<img src=""a>.png"">"\t<style>b{}</style><div>a</div><div>cut</div>',
    "<ruby>犬<rt>いぬ</rt></ruby>[sound:a.mp3]\t&#x1F436; &amp;&nbsp;b&oelig;uf<br>1 < 2",
  ].join("\n");
  for (const header of ["", "#separator:Tab\n#html:true\n"]) {
    assert.equal((await rowsOf(header + notes)).join("|"), "hairstyle,a cut|犬,🐶 & bœuf 1 < 2");
  }
});

test("each cloze is a word, with a gapped clue and its whole sentence", async () => {
  const source = await read(
    [
      "The {{c1::otter::animal}} eats {{c2::<b>fish</b>}}\t",
      "{{c1::Canberra was {{c2::founded}}::what?}} in 1913\t",
      "Lunch is at {{c1::12:30::h:mm}}\t",
      "{{c1::Row}}, {{c2::row}}, {{c1,3::row}} on\t",
      "yak\tgrazes",
    ].join("\n"),
  );
  assert.deepEqual(rolesOf(source), ["word", "clue", "sentence"]);
  assert.deepEqual(source.sheets[0].rows, [
    ["otter", "The … (animal) eats fish", "The otter eats fish"],
    ["fish", "The otter eats …", "The otter eats fish"],
    ["founded", "Canberra was … in 1913", "Canberra was founded in 1913"],
    ["12:30", "Lunch is at … (h:mm)", "Lunch is at 12:30"],
    ["Row", "…, row, row on", "Row, row, row on"],
    ["row", "Row, …, … on", "Row, row, row on"],
    ["yak", "grazes", ""],
  ]);
});

test("a card's answer loses the question that it repeats", async () => {
  for (const text of [
    'otter\t"otter\n\n<hr id=answer>\n\nswims"\nyak\tyak<hr id=answer>grazes',
    "#separator:tab\n#html:false\notter\totter swims\nyak\tyak grazes",
  ]) {
    assert.equal((await rowsOf(text)).join("|"), "otter,swims|yak,grazes");
  }
  assert.equal((await rowsOf("#html:false\nsea\tsea water\nyak\tgrazes")).join("|"), "sea,sea water|yak,grazes");
  assert.deepEqual(await rowsOf("#html:false\nThe [...] swims.\tThe otter swims. Extra"), [
    ["otter", "The … swims.", "The otter swims."],
  ]);
});

test("KVTML 2 gives its title, languages, sentences and lessons", async () => {
  const entry = (id, word, more, clue) =>
    `<entry id="${id}"><translation id="1"><text>${clue}</text></translation>
     <translation id="0"><text>${word}</text>${more}</translation></entry>`;
  const source =
    await read(`<?xml version="1.0"?><kvtml version="2.0"><information><title>A &amp; B</title></information>
    <identifiers><identifier id="0"><name>Srpski</name><locale>sr@latin</locale></identifier>
    <identifier id="1"><name>English</name><locale>en_GB</locale></identifier></identifiers>
    <entries>${entry(4, "vidra", "<example>Vidra pliva.</example>", "otter")}
    ${entry(7, "<![CDATA[konj]]>", "<comment>m.</comment><comparison><text>x</text></comparison>", "&#x1F434;")}</entries>
    <lessons><container><name>Farm</name><container><name>River</name><entry id="4"/></container><entry id="7"/></container></lessons>
    <wordtypes><container><name>Noun</name><entry id="4"><translation id="0"/></entry></container></wordtypes></kvtml>`);
  assert.equal(source.title, "A & B");
  assert.deepEqual(source.sheets[0].columns.slice(0, 2), [
    { header: "Srpski", language: "sr-Latn", role: "word" },
    { header: "English", language: "en-GB", role: "clue" },
  ]);
  assert.deepEqual(rolesOf(source).slice(2), ["unused", "sentence", "group"]);
  assert.equal(source.sheets[0].rows.join("|"), "vidra,otter,,Vidra pliva.,River|konj,🐴,m.,,Farm");
  assert.deepEqual(rolesOf(await read(fixture("lists/kde.kvtml"))), ["word", "clue", "sentence", "group"]);
});

test("KVTML 1 gives the same from its attributes", async () => {
  const { title, sheets } = await read(fixture("lists/kde-version-1.kvtml"));
  assert.deepEqual([title, sheets[0].columns[0].language, sheets[0].columns[1].language], ["Animaux", "fr", "en"]);
  assert.equal(
    sheets[0].rows.map((row) => row.slice(0, 2)).join("|"),
    "loutre,otter|ours blanc,polar bear|héron,heron",
  );
  const lesson = '<lesson><desc no="1">River</desc></lesson><type><desc no="1">Noun</desc></type>';
  assert.deepEqual(await rowsOf(`<kvtml>${lesson}<e m="1"><o x="Elle nage.">loutre</o><t>otter</t></e></kvtml>`), [
    ["loutre", "otter", "", "Elle nage.", "River"],
  ]);
});

test("a long export is read whole in slices, and can be stopped", async () => {
  const words = Array.from({ length: 9000 }, (_, place) => `é&${place}`);
  const kvtml = `<kvtml>${words.map((word) => `<e><o>${word.replace("&", "&amp;")}</o></e>`).join("")}</kvtml>`;
  for (const text of [kvtml, `#html:false\n${words.join("\n")}`]) {
    const fractions = [];
    const { sheets } = await sourceOfText(text, { onProgress: (fraction) => fractions.push(fraction) });
    assert.equal(sheets[0].rows.map(([word]) => word).join(), words.join());
    assert.ok(fractions.length > 2);
    await assert.rejects(sourceOfText(text, { signal: AbortSignal.abort() }), { name: "AbortError" });
  }
});

/** The workbook with one of its parts rewritten. */
function edited(workbook, path, rewrite) {
  const parts = unzipSync(fixture(`files/${workbook}`));
  return zipSync({ ...parts, [path]: strToU8(rewrite(strFromU8(parts[path]))) });
}
const withRows = (rows) =>
  edited("values.xlsx", "xl/worksheets/sheet1.xml", () => `<worksheet><sheetData>${rows}</sheetData></worksheet>`);
const rowWith = (column, row) => `<row r="${row}"><c r="${column}${row}" t="inlineStr"><is><t>cat</t></is></c></row>`;

test("a workbook gives each visible sheet that holds anything", async () => {
  const veryHidden = edited("units.xlsx", "xl/workbook.xml", (xml) => xml.replace('"hidden"', '"veryHidden"'));
  for (const content of [fixture("files/units.xlsx"), veryHidden]) {
    assert.deepEqual(
      (await read(content, "a.csv")).sheets.map(({ name, rows, lines }) => [name, rows.join("|"), lines]),
      [
        ["Cover", "Year 7 French|Learn one sheet each week, and ask if you are stuck.", [1, 3]],
        ["River", "River animals|French,English|loutre,otter|héron,heron|castor,beaver", [1, 3, 4, 5, 6]],
        ["Farm & field", "French,English|cheval,horse|bœuf,ox|souris,mouse", [1, 2, 3, 4]],
      ],
    );
  }
});

test("formulas, numbers and dates give what the spreadsheet shows", async () => {
  assert.deepEqual(Object.fromEntries(await rowsOf(fixture("files/values.xlsx"))), {
    joined: "seahorse",
    sum: "0.3",
    error: undefined,
    year: "1066",
    date: "2024-03-04",
    time: "09:30",
    half: "50%",
    week: "7",
    truth: "true",
    bold: "knight & 🐴",
  });
  const fromMac = edited("values.xlsx", "xl/workbook.xml", (xml) => xml.replace('date1904="false"', 'date1904="1"'));
  assert.equal(Object.fromEntries(await rowsOf(fromMac)).date, "2028-03-05");
});

test("cells are found without references, behind prefixes and among empty formatting", async () => {
  const text = "<x:is><x:t>犬_x000D_</x:t><x:rPh><x:t>イヌ</x:t></x:rPh></x:is>";
  const rows = `<x:row><x:c/><x:c t="inlineStr">${text}</x:c></x:row><row r="1048576"><c r="XFD1048576" s="1"/></row>`;
  assert.deepEqual(await rowsOf(withRows(rows)), [["", "犬\r"]]);
});

test("a workbook that would fill the memory is refused", async () => {
  const lying = Buffer.from(zipSync({ "xl/workbook.xml": new Uint8Array(40_000_000) }));
  lying.writeUInt32LE(100, 22);
  lying.writeUInt32LE(100, lying.lastIndexOf("PK\x01\x02") + 24);
  await refuses(read(lying), "too-large");
  await refuses(read(withRows(rowWith("XFD", 1) + rowWith("A", 2).repeat(400))), "too-large");
});

const welsh = {
  title: '=Wythnos 3; "ll"',
  language: "cy",
  letters: ["ll", "ch"],
  entries: [
    { word: "llyn (mawr)", clue: 'a "big" lake, deep', sentence: "Mae'r llyn yn ddŵr." },
    { word: "-ach", clue: "=1+1" },
    { word: "'ch", clue: "" },
  ],
};

function listOf({ title, language, letters, isExact, sheets: [{ rows }] }) {
  assert.equal(isExact, true);
  const entries = rows.map(([word, clue, sentence]) => ({ word, clue, ...(sentence && { sentence }) }));
  return { title, language, letters, entries };
}

test("an exported list is one table with inert formulas, and comes back whole", async () => {
  speak("en-GB");
  assert.equal(listToCsv(welsh), fixture("files/exported.csv").toString());
  for (const language of ["en-GB", "fr"]) {
    speak(language);
    assert.deepEqual(listOf(await read(listToCsv(welsh))), welsh);
  }
});

test("an exported list comes back whole after a spreadsheet has saved, copied or sorted it", async () => {
  for (const name of ["exported-resaved.csv", "exported-resaved.tsv"]) {
    assert.deepEqual(listOf(await read(fixture(`files/${name}`))), welsh);
  }
  const sorted = await read("Word;Clue;Sentence;Title;Language;Letters;Unit\nâne;;;;;;2\nbœuf;;;Ferme;fr;;1\n");
  assert.deepEqual(
    [sorted.title, sorted.language, sorted.sheets[0].rows.join("|")],
    ["Ferme", "fr", "âne,,,2|bœuf,,,1"],
  );
});

test("an exported list comes back whole under a title, and with its header retyped or its columns moved", async () => {
  const exported = fixture("files/exported.csv").toString().slice(1);
  const lines = exported.trim().split("\r\n");
  const reversed = (line) => line.match(/"(?:[^"]|"")*"/g).reverse();
  for (const text of [
    `Week 3,,\r\n,,\r\n${exported}`,
    `sep=,\r\n${exported}`,
    `\`\`\`csv\r\n${exported}\`\`\``,
    exported.replace(/^.*/, "WORD ,clue, Sentence,title,language,letters"),
    lines.join("\n   \n"),
    lines.map((line) => reversed(line).join("\t")).join("\n"),
  ]) {
    const { title, language, letters, entries, groups } = await readList(await read(text));
    const kept = entries.map(({ word, clue, sentence }) => ({ word, clue, ...(sentence && { sentence }) }));
    assert.deepEqual([{ title, language, letters, entries: kept }, groups], [welsh, []], text);
  }
  const { rows } = await readList(await read(`Week 3\r\n${exported}`));
  assert.deepEqual([rows[0].text, rows[0].rule], ["Week 3", "above-export"]);
});

test("an exported list that was saved as a workbook keeps its title, language and brackets", async () => {
  const rowOf = (line) => line.split(",").map((cell) => `<c t="inlineStr"><is><t>${cell}</t></is></c>`);
  const rows = ["Word,Clue,Sentence,Title,Language,Letters", "un(e) ami(e),friend,,Amis,fr,"];
  const list = listOf(await read(withRows(rows.map((line) => `<row>${rowOf(line).join("")}</row>`).join(""))));
  assert.deepEqual(
    [list.title, list.language, list.entries],
    ["Amis", "fr", [{ word: "un(e) ami(e)", clue: "friend" }]],
  );
});

test("release 1's export is still read as it stands", async () => {
  const source = await read('\uFEFF"Word";"Clue"\r\n"\'-ing";"a; b"\r\n"1. un(e)";""\r\n');
  assert.deepEqual(listOf(source).entries, [
    { word: "-ing", clue: "a; b" },
    { word: "1. un(e)", clue: "" },
  ]);
});
