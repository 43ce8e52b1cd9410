// Checks the kinds of list that teachers really bring: emails, headings, groups, columns and blocks.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, test } from "node:test";
import { readList } from "../../web/import/read-list.ts";
import { read, reads, shown } from "./import-support.ts";

const list = "otter\nheron\nnewt";
const words = "otter|heron|newt";
const pairs = "chat=cat|chien=dog|souris=mouse";
const nouns = "Hund\nKatze\nMaus";

describe("the example files", () => {
  const fixture = (name) => readFileSync(new URL(`../fixtures/lists/${name}`, import.meta.url), "utf8");
  const needsDecodingOrFormat = /^(anki|kde|excel-(unicode|windows))/;
  for (const [name, { entries, groups, language }] of Object.entries(JSON.parse(fixture("expected.json")))) {
    if (needsDecodingOrFormat.test(name)) continue;
    test(name, async () => {
      const reading = await read(fixture(name));
      // Dropping the duplicate is the engine's job.
      const all = name === "one-a-line.txt" ? [...entries, ["Otter", ""]] : entries;
      assert.deepEqual(
        reading.entries.map(({ word, clue }) => [word, clue]),
        all,
      );
      assert.equal(reading.language, language);
      if (groups) assert.deepEqual(reading.groups, groups);
    });
  }
});

describe("emails", () =>
  reads([
    [
      `FYI, see below.\n\nThanks,\nJo\n\n________________________________\nFrom: Ann Oak <oak@example.org>\nSent: 12 January 2026 08:05\nTo: Smith, Jo; Lee, Al; Day, Bo\nSubject: FW: Spellings\n\nHi Jo,\n\n${list}\n\nKind regards\n\nAnn Oak\nYear 4 Teacher\nRiverside School\nTel: 01234 567890\nwww.example.org`,
      words,
    ],
    [
      `---------- Forwarded message ---------\nFrom: Ann <oak@example.org>\nDate: Mon, 12 Jan 2026 at 08:05\nSubject: Words\nTo: <jo@example.org>\n\n\n${list}\n\n--\nAnn Oak\nClass 4`,
      words,
    ],
    [
      `Got them, thank you!\n\nSent from my iPhone\n\n> On 12 Jan 2026, at 08:05, Ann <oak@example.org> wrote:\n>\n> Hi all\n> otter\n> heron\n> newt\n> Best,\n> Ann`,
      words,
    ],
    [`On Mon, 12 Jan 2026 at 08:05, Ann Oak <oak@example.org>\nwrote:\n>> 1. otter\n>> 2. heron\n>> 3. newt`, words],
    [`Begin forwarded message:\n\nFrom: Ann Oak\nSubject: Words\nDate: 12 January 2026\n\notter, heron, newt`, words],
    [`${list}\nSent from my iPhone`, words],
    [`${list}\nP.S. The test is on Friday`, words],
    [
      `Dear parents,\r\n\r\nThis week we are learning about rivers.\r\n\r\notter\r\n\r\nheron\r\n\r\nnewt\r\n\r\nGood luck!\r\n\r\nMany thanks,\r\n\r\nMrs Oak`,
      words,
    ],
    [
      `Good morning,\nI hope you had a good weekend. The children have worked very hard and\nwill be tested on Friday, so please practise these words with your\nchild.\n\n${list}\n\nReminder: PE kit is needed on Monday.\nThank you\nMrs Oak`,
      words,
    ],
    [`Hi all,\nThanks for your help.\n${list}\nCheers\nAnn`, words],
    [`Hello,\n\n${list}\n\n- Please bring a coat on Monday.\n- The library is shut.\n\nRegards,\nAnn`, words],
    [`Dear all,\n\nOur words are: otter, heron and newt.\n\nThanks,\nAnn`, words],
    [`Dear all,\n\notter heron newt yak lemur\n\nThanks,\nAnn`, `${words}|yak|lemur`],
    [
      `De : Mme Chêne <chene@example.org>\nEnvoyé : lundi 12 janvier 2026 08:05\nÀ : Parents\nObjet : TR : Mots\n\nBonjour à tous,\n\nVoici les mots de la semaine :\n\nchat : cat\nchien : dog\nsouris : mouse\n\nBien cordialement,\nMme Chêne\n\nEnvoyé de mon iPhone`,
      pairs,
    ],
    [
      `Le 12 janv. 2026 à 08:05, Mme Chêne a écrit :\n> Chers parents,\n> cuisine\n> salle de bains\n> jardin\n> Merci,\n> Mme Chêne`,
      "cuisine|salle de bains|jardin",
    ],
    [
      `Von: Frau Eiche\nGesendet: Montag, 12. Januar 2026\nAn: Eltern\nBetreff: WG: Lernwörter\n\nLiebe Eltern,\n\nanbei die Wörter für Freitag.\n\n${nouns}\nMit freundlichen Grüßen\nFrau Eiche`,
      "Hund|Katze|Maus",
    ],
    [`Am 12.01.2026 um 08:05 schrieb Frau Eiche:\n${nouns}\n\nVon meinem iPhone gesendet`, "Hund|Katze|Maus"],
    [
      "Estimadas familias:\n\nEstas son las palabras de esta semana:\ngato\nperro\nratón\n\nUn saludo,\nAna\nP.D. El examen es el viernes.",
      "gato|perro|ratón",
    ],
    ["Olá a todos,\n\ngato\ncão\nrato\n\nCom os melhores cumprimentos,\nAna", "gato|cão|rato"],
    ["السلام عليكم،\n\nهذه كلمات هذا الأسبوع للحفظ:\nقط\nكلب\nفأر\n\nمع خالص التحية،\nالمعلمة سارة", "قط|كلب|فأر"],
    ["Hi Jo,\n\nFrench\tEnglish\nchat\tcat\nchien\tdog\nsouris\tmouse\n\nThanks,\nAnn", pairs],
    [`Hi everyone,\n\nThese all live by rivers.\n\n${list}\n\nTest on Friday\n\nMiss Oak`, words],
    [`Hi all,\n\nSpellings are below - test is on Friday.\n\n${list}\n\nAny questions, just ask!\nAnn`, words],
    [
      "Hi all,\n\nHere is the vocab - please learn it.\n\nchat - cat\nchien - dog\nsouris - mouse\n\nNote: the test is on Friday.\n\nThanks\nAnn",
      pairs,
    ],
    [`Ann Oak\n08:05 (2 hours ago)\nto me\n\nHi,\n\n${list}\n\nAnn`, words],
    [`Hi all,\n\n${list}\n\nHave a lovely weekend!\n\nMiss Oak and Mr Ash\nYear 2 team`, words],
    [`Annwyl rieni,\n\nDyma eiriau'r wythnos:\n${list}\n\nDiolch,\nMrs Jones`, words],
    [`Уважаемые родители!\n\nСлова на эту неделю:\n${list}\n\nС уважением,\nАнна Петровна`, words],
    ["der Hund\nGuten Tag\ndie Maus", "der Hund|Guten Tag|die Maus"],
    ["Good morning\nGood afternoon\n\nThank you\nPlease", "Good morning|Good afternoon|Thank you|Please"],
    ["I like cats.\nShe has a dog.\nHe is tall.\nyes\nno", "I like cats.|She has a dog.|He is tall.|yes|no"],
    ["de: of\nà: to\nobjet: object\ndate: date", "de=of|à=to|objet=object|date=date"],
    ["Bonjour\nMerci\nAu revoir\nSalut", "Bonjour|Merci|Au revoir|Salut"],
    ["Hello - bonjour\nThank you - merci\nDear - cher", "Hello=bonjour|Thank you=merci|Dear=cher"],
    ["please\nThank you\nsorry", "please|Thank you|sorry"],
  ]));

describe("chats", () =>
  reads([
    [`[12/01/2026, 08:05:11] Mrs Oak: Spellings this week\n${list}\n[12/01/2026, 08:07:40] Jo: Thanks!`, words],
    ["12/01/2026, 08:05 - Mrs Oak: otter, heron, newt\n12/01/2026, 08:06 - Jo: thank you", words],
    [`12/01/2026, 08:00 - Jo was added.\n12/01/2026, 08:05 - Mrs Oak: Here they are:\n${list}`, words],
    ...[
      "[08:05, 12/01/2026]",
      "[1/12/26, 8:05:11\u202FAM]",
      "12.01.26, 08:05 -",
      "12/1/26, 8:05 p. m. -",
      "[08:05]",
    ].map((stamp) => [list.replace(/^/gm, `${stamp} Mrs Oak: `), words]),
    ["*Spellings*\n_week 4_\n* otter\n* heron\n* newt", words],
  ]));

describe("titles, dates and sub-headings", () =>
  reads([
    [`Riverside School\nYear 4\nSpring term\n${list}`, words],
    [`Monday 12th January\n${list}`, words],
    [`lundi 12 janvier 2026\nDictée n°3\n${list}`, words],
    [`12. Januar 2026\n${nouns}`, "Hund|Katze|Maus"],
    [`\uFEFFweek 4\r\n\r\n${list}\r\n\r\n\r\n`, words],
    ["Riverside School\nMrs Oak\nOwls\nAutumn\nRivers\n1. otter\n2. heron\n3. newt", words],
    ["1. January\n2. February\n3. March", "January|February|March"],
    ["Noël\nle 14 juillet\nPâques", "Noël|le 14 juillet|Pâques"],
    ["otter\nNew York\nheron\nParis", "otter|New York|heron|Paris"],
    ["otter,swims\nNew York,\nheron,wades", "otter=swims|New York|heron=wades"],
    ["Week 1\notter\nheron\nWeek 2\nnewt", "/Week 1/otter|Week 1/heron|Week 2/newt"],
    ["Rivers\n\notter\nheron\n\nFarms\ncow\npig", "/Rivers/otter|Rivers/heron|Farms/cow|Farms/pig"],
    ["Nouns\ncat\ndog\n\nVerbs\nrun\njump", "/Nouns/cat|Nouns/dog|Verbs/run|Verbs/jump"],
    ["NOUNS\ncat\ndog\nVERBS\nrun\njump", "/NOUNS/cat|NOUNS/dog|VERBS/run|VERBS/jump"],
    ["DNA\ncell\ngene", "DNA|cell|gene"],
    ["otter\nheron\n\nTricky ones\nnewt", "/otter|heron|Tricky ones/newt"],
    ["otter\nheron\nChallenge words\nnewt", "/otter|heron|Challenge words/newt"],
    ["Woche 1\nHund\nKatze\nWoche 2\nMaus", "/Woche 1/Hund|Woche 1/Katze|Woche 2/Maus"],
    ["## Pets\n- cat\n- dog\n## Wild\n- fox", "/Pets/cat|Pets/dog|Wild/fox"],
    ["Pets\nchat - cat\nchien - dog\nPests\nsouris - mouse", "/Pets/chat=cat|Pets/chien=dog|Pests/souris=mouse"],
    [
      "Word,Clue\nPets,\nchat,cat\nchien,dog\n,\nPests,\nsouris,mouse",
      "/Pets/chat=cat|Pets/chien=dog|Pests/souris=mouse",
    ],
    ["الدرس ١\nقط\nكلب\nالدرس ٢\nفأر", "/الدرس ١/قط|الدرس ١/كلب|الدرس ٢/فأر"],
    [`Name: ______ Date: ______\nSpelling List 5\n${list}`, words],
    [`Year 3 Spellings - Week 2\nRule: animals that like water\n\n${list}`, words],
    ["Hund\nKatze\nlaufen\n\nMaus\nschnell\nrot", "Hund|Katze|laufen|Maus|schnell|rot"],
    ["1a. otter\n1b. heron\n2) newt", words],
    ["1a otter\n1b heron\n2 newt", words],
  ]));

describe("labels", () =>
  reads([
    [
      "Owls - otter, heron, newt\nFoxes - yak, lemur, stoat.",
      "/Owls/otter|Owls/heron|Owls/newt|Foxes/yak|Foxes/lemur|Foxes/stoat",
    ],
    ["Week 1: otter, heron\nWeek 2: newt, yak", "/Week 1/otter|Week 1/heron|Week 2/newt|Week 2/yak"],
    [
      "Groupe A : chat, chien, salle de bains\nGroupe B : lit, mur",
      "/Groupe A/chat|Groupe A/chien|Groupe A/salle de bains|Groupe B/lit|Groupe B/mur",
    ],
    [
      "Hi all,\n\nRed group: otter, heron, newt\nBlue group: yak, elk, ant\n\nThe test is on Friday.\nThanks,\nAnn",
      "/Red group/otter|Red group/heron|Red group/newt|Blue group/yak|Blue group/elk|Blue group/ant",
    ],
    [
      "Owls:\notter, heron, newt\nFoxes:\nyak, elk, ant",
      "/Owls/otter|Owls/heron|Owls/newt|Foxes/yak|Foxes/elk|Foxes/ant",
    ],
    [
      "Owls\notter, heron, newt\nFoxes\nyak, elk, ant",
      "/Owls/otter|Owls/heron|Owls/newt|Foxes/yak|Foxes/elk|Foxes/ant",
    ],
    [
      "Red group: cat, dog,\nant, bee\nBlue group: yak, elk",
      "/Red group/cat|Red group/dog|Red group/ant|Red group/bee|Blue group/yak|Blue group/elk",
    ],
    ["Week 1,cat,dog,ant\nWeek 2,yak,elk,cow", "/Week 1/cat|Week 1/dog|Week 1/ant|Week 2/yak|Week 2/elk|Week 2/cow"],
    ["Owls - otter, heron\nFoxes - newt, yak", "/Owls/otter|Owls/heron|Foxes/newt|Foxes/yak"],
    ["Hund - dog, hound\nKatze - cat, puss", "Hund=dog, hound|Katze=cat, puss", { allAreWords: false }],
    ["Red group: otter, heron\nBlue group: polar bear", "/Red group/otter|Red group/heron|Blue group/polar bear"],
    ["Red group: cat dog\nBlue group: yak elk", "/Red group/cat|Red group/dog|Blue group/yak|Blue group/elk"],
    ["Our list,,\n,,\nOwls: otter, heron, newt\nFoxes: yak, elk, ant", `${words}|yak|elk|ant`],
    ["Spelling words: 1) otter 2a) heron 2b) newt", words],
    ["otter • heron • newt", words],
    ["Red group: otter\theron\tnewt", words],
    ["# Exported: 2026-01-12\nRed group: otter, heron, newt", words],
    ["Pets: 1. otter 2. heron 3. newt", words],
    ["big: large, huge, vast\nsmall: tiny, wee, little", "big=large, huge, vast|small=tiny, wee, little"],
    ["Hund - dog, hound, cur\nKatze - cat\nMaus - mouse", "Hund=dog, hound, cur|Katze=cat|Maus=mouse"],
    ["Big: large, huge, vast", "Big=large, huge, vast", { allAreWords: false }],
  ]));

describe("columns", () =>
  reads([
    ["chat,m,cat\nchien,m,dog\nsouris,f,mouse", pairs],
    ["le\tchat\tcat\nle\tchien\tdog\nla\tsouris\tmouse", pairs],
    ["der;Hund\ndie;Katze\ndie;Maus", "Hund|Katze|Maus"],
    ["chat,noun,cat\nchien,noun,dog\nsouris,noun,mouse", pairs],
    [
      "Nr.;Artikel;Französisch;Lautschrift;Englisch\n1;le;chat;ʃa;cat\n2;le;chien;ʃjɛ̃;dog\n3;la;souris;suʁi;mouse",
      pairs,
    ],
    ["French,Notes,English\nchat,easy,cat\nchien,,dog\nsouris,hard,mouse", pairs],
    ["Word class,French word,English meaning\nn,chat,cat\nn,chien,dog\nn,souris,mouse", pairs],
    ["Term,Word,Clue\nAutumn,chat,cat\nAutumn,chien,dog\nAutumn,souris,mouse", pairs],
    [
      "Year 7 French,,\n,,\nUnit,French,English\n1,chat,cat\n,chien,dog\n2,souris,mouse",
      "/1/chat=cat|1/chien=dog|2/souris=mouse",
    ],
    ["Unit 1,chat,cat\nUnit 1,chien,dog\nUnit 2,souris,mouse", "/Unit 1/chat=cat|Unit 1/chien=dog|Unit 2/souris=mouse"],
    [
      "chat,cat,Pets\nchien,dog,Pets\nrat,rat,Pests\nsouris,mouse,Pests",
      "/Pets/chat=cat|Pets/chien=dog|Pests/rat=rat|Pests/souris=mouse",
    ],
    [
      "cat,chat,Pets\ncow,vache,Farm\ndog,chien,Pets\npig,porc,Farm",
      "/Pets/cat=chat|Farm/cow=vache|Pets/dog=chien|Farm/pig=porc",
    ],
    ["chat,cat,checked\nchien,dog,checked\nsouris,mouse,checked", `/${pairs}`],
    ["m,chat,cat\nm,chien,dog\nf,souris,mouse", pairs],
    ["/ʃa/\tchat\tcat\n/ʃjɛ̃/\tchien\tdog\n/suʁi/\tsouris\tmouse", pairs],
    ["swims on its back\t/ˈɒtə/\totter\nlives in ponds\t/njuːt/\tnewt", "otter=swims on its back|newt=lives in ponds"],
    ["salle de bains,bathroom\npomme de terre,potato", "salle de bains=bathroom|pomme de terre=potato"],
    ["Look\tSay\tCover\tWrite\notter\t\t\t\nheron\t\t\t\nnewt\t\t\t", words],
    ['•,chat – cat\n•,"chien – dog, hound"', "chat=cat|chien=dog, hound"],
    [`Animals, week 4;\n;\nWORD\n${list}`, words],
    ["Year 7,,\nNo.,Word,Meaning\n", ""],
    ["cat,animal\ndog,animal\nred,colour\nblue,colour", "cat=animal|dog=animal|red=colour|blue=colour"],
    ["Word,Example,Meaning\notter,See it swim,swims", "otter=swims~See it swim"],
    ["Mot;Phrase\nchat;Le chat dort.", "chat~Le chat dort."],
    [
      "otter\tThe otter swims.\tfurry\nheron\tA heron waded by.\ttall",
      "otter=furry~The otter swims.|heron=tall~A heron waded by.",
    ],
    ["Topic,Word\nFarm,cow\nfarm.,pig\nRiver,newt", "/Farm/cow|Farm/pig|River/newt"],
    ["Word,Clue\n", ""],
    ["English,French,German", "English|French|German"],
    ["word\nwork\nworm", "word|work|worm"],
    ["犬,いぬ,dog\n猫,ねこ,cat", "犬=dog|猫=cat"],
    ["狗,gǒu,dog\n猫,māo,cat", "狗=dog|猫=cat"],
    ["otter\theron\tnewt\nyak\telk\tant", `${words}|yak|elk|ant`, { allAreWords: true }],
    [
      "Owls,Foxes\notter,yak\nheron,elk",
      "/Owls/otter|Foxes/yak|Owls/heron|Foxes/elk",
      { allAreWords: true, hasHeader: true },
    ],
  ]));

test("a header gives the language by name, in any interface language or its own, or by code", async () => {
  const headers = {
    "Spanish,English": "es",
    "Allemand,Anglais": "de",
    "Cymraeg,English": "cy",
    "Gaeilge,Béarla": "ga",
    "Polski,Angielski": "pl",
    "日本語,English": "ja",
    "الفرنسية,العربية": "fr",
    "pt-br,en": "pt-BR",
    "sr-Latn,en": "sr-Latn",
    "sr@latin,en_GB": "sr-Latn",
    "zh_Hant_TW,es-419": "zh-Hant-TW",
    "Mot italien,Sens": "it",
    "Русский,Deutsch": "ru",
    "Word,Clue": undefined,
  };
  for (const [header, language] of Object.entries(headers)) {
    const reading = await read(`${header}\nabc,def\nghi,jkl`);
    assert.deepEqual([reading.language, shown(reading)], [language, "abc=def|ghi=jkl"], header);
  }
});

test("a language's name heads a single column, but not a list of languages", async () => {
  const reading = await read("Cymraeg\nci\ncath");
  assert.deepEqual([reading.language, shown(reading)], ["cy", "ci|cath"]);
  assert.equal(shown(await read("French\nGerman\nSpanish")), "French|German|Spanish");
});

describe("blocks side by side", () =>
  reads([
    ["chat,cat,,souris,mouse\nchien,dog,,,", pairs],
    ["French,English,French,English\nchat,cat,souris,mouse\nchien,dog,,", pairs],
    [
      "Pets,,,Pests,\nWord,Clue,,Word,Clue\nchat,cat,,souris,mouse\nchien,dog,,,",
      "/Pets/chat=cat|Pets/chien=dog|Pests/souris=mouse",
    ],
    [
      "Week 1\tWeek 2\tWeek 3\notter\tnewt\telk\nheron\tyak\t",
      "/Week 1/otter|Week 1/heron|Week 2/newt|Week 2/yak|Week 3/elk",
    ],
    ["Red group,Blue group\notter,newt\nheron,yak", "/Red group/otter|Red group/heron|Blue group/newt|Blue group/yak"],
    ["Word,,Word\notter,,newt\nheron,,", words],
    ["1,otter,3,newt\n2,heron,,", words],
    ["Word,Clue,,Page,Date\nchat,cat,,4,May\nchien,dog,,9,June\nsouris,mouse,,2,July", pairs],
  ]));

describe("what stands beside a word", () =>
  reads([
    ["🐱 cat\n🐶 dog", "cat=🐱|dog=🐶"],
    ["cat 🐱\nteacher👩🏽‍🏫\nFrance 🇫🇷", "cat=🐱|teacher=👩🏽‍🏫|France=🇫🇷"],
    ["1. ❤️ cœur - heart\n2. ☀️ soleil - sun", "cœur=❤️ heart|soleil=☀️ sun"],
    ["🐱 cat 🐶 dog", "cat=🐱|dog=🐶"],
    ["cat 🐱, dog 🐶, ant 🐜", "cat=🐱|dog=🐶|ant=🐜"],
    ["🐱 - cat\n🐶 - dog", "cat=🐱|dog=🐶"],
    ["⭐ otter\n⭐ heron\n⭐ newt", words],
    [
      "otter /ˈɒtə/ - swims\nnewt /nju:t/ crawls\npen [pen]: writes\nyak /jæk/",
      "otter=swims|newt=crawls|pen=writes|yak",
    ],
    ["otter /ˈɒtə/\tswims\nnewt [njuːt]\tcrawls", "otter=swims|newt=crawls"],
    ["otter (n.) a river animal\nswim (v.) to move", "otter=a river animal|swim=to move"],
    ["1. otter ____________\n2. heron ____________\n3. newt ____________", words],
    ["chat (m) - cat\nchien (m.) - dog\nsouris (nf) - mouse", pairs],
    ["der Hund, -e – dog\ndas Haus, ¨-er – house", "der Hund=dog|das Haus=house"],
    ["colo(u)r\naccident(ally)", "color|accident", { bothForms: false }],
    [
      "sofa, couch - canapé\nAuto, Wagen - car\nHello, world - salut",
      "sofa=canapé|couch=canapé|Auto=car|Wagen=car|Hello, world=salut",
    ],
    ["thorough /ˈθʌrə/ (adj.) - complete\nfrère /fʁɛʁ/ (n.m.) - brother", "thorough=complete|frère=brother"],
    ["汉字\t拼音\t英文\n猫\tmāo\tcat\n狗\tgǒu\tdog", "猫=cat|狗=dog"],
    ["colo(u)r\naccident(ally)\n(un)kind", "color|colour|accident|accidentally|kind|unkind"],
    ["salle de bains", "salle de bains", { isAdding: true }],
    ["salle de bains", "salle|de|bains"],
    ["Week 4\nsalle de bains", "salle de bains"],
    ["lit\nmur\nsalle de bains", "lit|mur|salle de bains"],
    ["lit, salle de bains", "lit|salle de bains", { isAdding: true }],
  ]));

test("a title comes from a heading, a lone label or a subject", async () => {
  const titles = {
    [`Riverside School\nSpelling list\n${list}`]: "Spelling list",
    "Nouns: otter, heron, newt.": "Nouns",
    [`From: Ann\nSubject: Fwd: Re: Rivers\n\n${list}`]: "Rivers",
    [`From: Ann\nSubject: Year 5 spellings\n\nThis week's words:\n${list}`]: "Year 5 spellings",
    [`12/01/2026\n${list}`]: undefined,
  };
  for (const [text, title] of Object.entries(titles)) assert.equal((await read(text)).title, title);
});

test("sheets are groups, and a cover is passed over until it is asked for", async () => {
  const sheets = [
    { name: "Sheet1", rows: [["Year 7 French"], ["Mrs Oak"], ["Learn one sheet each week."]] },
    {
      name: "Pets",
      rows: [
        ["French", "English"],
        ["chat", "cat"],
        ["chien", "dog"],
      ],
    },
    { name: "Pests", rows: [["souris", "mouse"]] },
  ];
  const reading = await readList({ kind: "sheets", sheets });
  assert.equal(shown(reading, true), "Pets/chat=cat|Pets/chien=dog|Pests/souris=mouse");
  assert.deepEqual(
    reading.sheets.map(({ isRead }) => isRead),
    [false, true, true],
  );
  assert.equal(shown(await readList({ kind: "sheets", sheets }, { sheets: { 1: false } })), "souris=mouse");
});
