// The words that rules look for, in English, Spanish, French, German, Portuguese and Arabic, a line for each.
// Headers have a further line for Chinese and Japanese.
// They are spelt as `folded` leaves them: in lower case, with no accent or hamza.
import type { Role } from "../source.ts";
import { folded, startsSmall } from "../text.ts";

const anyOf = (...lines: string[]): string => `(?:ال)?(?:${lines.join("|")})`;
const whole = (pattern: string): RegExp => new RegExp(`(?<!\\p{L})${pattern}(?![\\p{L}\\d])`, "u");

const division = anyOf(
  "week|wk|unit|lesson|chapter|topic|theme|group|set|level|category|module|section",
  "semana|unidad|leccion|capitulo|tema|grupo|nivel|categoria",
  "semaine|unite|lecon|chapitre|groupe|niveau|categorie|sequence",
  "woche|einheit|lektion|kapitel|thema|gruppe|stufe|kategorie",
  "unidade|licao|topico",
  "اسبوع|وحدة|درس|فصل|موضوع|مجموعة|مستوى",
);

/** In order, so that "Example word" is a sentence and "Word class" is not the word. */
const columnNames: [Role, RegExp][] = Object.entries({
  sentence: anyOf(
    "sentences?|examples?|context",
    "oracion|ejemplos?|frases?",
    "phrases?|exemples?",
    "satz|beispiel(?:satz|e)?",
    "exemplos?",
    "جملة|مثال",
  ),
  unused: anyOf(
    "n[or]?$|id|number|page|date|gender|article|plural|class|type|pos|speech|tags?|ipa|phonetics?|pronunciation|reading",
    "numero|pagina|fecha|genero|articulo|tipo|fonetica|pronunciacion|lectura",
    "genre|pluriel|nature|api|phonetique|prononciation|lecture",
    "nummer|seite|datum|genus|geschlecht|artikel|wortart|lautschrift|aussprache|lesung",
    "artigo|classe|pronuncia|leitura",
    "رقم|صفحة|جنس|نوع|جمع|نطق",
    "pinyin|romaji|kana|furigana|transcription|transliteration|拼音|読み",
  ),
  clue: anyOf(
    "(?:clue|hint|definition|meaning|translation|description)s?",
    "pistas?|significados?|definicion(?:es)?|traduccion",
    "indices?|traductions?|sens|signification",
    "tipps?|hinweise?|bedeutung|ubersetzung|erklarung",
    "dicas?|definicao|traducao",
    "تلميح|معنى|تعريف|ترجمة|دليل",
    "释义|意思|翻译|英文|意味",
  ),
  group: division,
  word: anyOf(
    "(?:word|spelling|term|expression|headword)s?|vocab(?:ulary)?|kanji|hanzi",
    "palabras?|terminos?|vocabulario",
    "mots?|termes?|vocabulaire",
    "wort(?:er)?|begriffe?|vokabeln?",
    "palavras?|termos?",
    "كلمة|كلمات|مصطلح|مفردات",
    "单词|生词|汉字|単語|漢字",
  ),
}).map(([role, names]) => [role as Role, whole(names)]);

/** The two sides of a card. In lower case they are likelier words to learn. */
const cardSides = new Map<string, Role>([
  ["Front", "word"],
  ["Answer", "word"],
  ["Back", "clue"],
  ["Question", "clue"],
  ["#", "unused"],
]);

/** "Part of speech" is as long as a header gets. */
const canBeHeader = (name: string): boolean => name.split(" ").length <= 3 && !/\d/.test(name);

export function roleNamed(header: string): Role | undefined {
  const name = folded(header).replace(/[.°º:]+$/, "");
  if (!canBeHeader(name)) return undefined;
  return cardSides.get(header) ?? columnNames.find(([, names]) => names.test(name))?.[0];
}

const interfaceLanguages = ["en", "es", "fr", "de", "pt", "ar"];
const taughtLanguages = interfaceLanguages.concat(
  "af bg bn ca cs cy da el et eu fa fi ga gd gl gu he hi hr hu is it ja ko la lt lv mi ms nb nl pa pl ro ru".split(" "),
  "sk sl so sq sr sv sw ta th tr uk ur vi zh".split(" "),
);

/** Chrome's Intl cannot speak these languages. The last two are what Welsh and Irish call English. */
const namesChromeLacks = Object.entries({
  cymraeg: "cy",
  euskara: "eu",
  gaeilge: "ga",
  gaidhlig: "gd",
  galego: "gl",
  islenska: "is",
  shqip: "sq",
  soomaali: "so",
  saesneg: "en",
  bearla: "en",
});

/** A code, with any script and region. "It" and "so-called" are words. */
const writtenTag = /^([a-z]{2}|[A-Z]{2})(?:@latin|[-_](?:Latn|Cyrl|Han[st]))?(?:[-_](?:[A-Za-z]{2}|419))?$/;

let tagsByName: Map<string, string> | undefined;

/** The tag that a header such as "French", "Mot français", "FR" or "sr-Latn" names. */
export function languageNamed(header = ""): string | undefined {
  const code = writtenTag.exec(header)?.[1]?.toLowerCase() ?? "";
  if (taughtLanguages.includes(code))
    return new Intl.Locale(header.replace("@latin", "-Latn").replaceAll("_", "-")).baseName;
  const name = folded(header);
  if (!canBeHeader(name)) return undefined;
  tagsByName ??= new Map(
    taughtLanguages
      .flatMap((speaker) => {
        const names = new Intl.DisplayNames(speaker, { type: "language" });
        const tags = interfaceLanguages.includes(speaker) ? taughtLanguages : [speaker, ...interfaceLanguages];
        return tags.map((tag) => [folded(names.of(tag) ?? tag), tag] as const);
      })
      .concat(namesChromeLacks),
  );
  // "French horn" names no language, but "French word" and "French (France)" do.
  const names = roleNamed(header) ? name.split(/\P{L}+/u) : [name.replace(/ ?\(.*/, "")];
  return names.map((word) => tagsByName?.get(word)).find(Boolean);
}

const aboutLists = anyOf(
  division,
  "list|spellings?|words|vocab\\p{L}*|year|grade|class|term|challenge|homework",
  "lista|palabras|curso|trimestre",
  "liste|mots|dictee",
  "\\p{L}*worter|vokabeln|klasse",
  "palavras|ano",
  "قايمة|كلمات|مفردات|صف",
);
const titleWords = whole(aboutLists);
const numberedTitle = new RegExp(`(?<!\\p{L})${aboutLists} (?:n[o°º] ?)?\\p{Nd}`, "u");

/** The first word in the text that titles use, such as "week" or "spellings". */
export const titleWordIn = (text: string): string | undefined => titleWords.exec(folded(text))?.[0];

/** "Challenge words", but not a lone "Class" or "a long list". */
export const hasTitleWord = (text: string): boolean =>
  text.includes(" ") && !startsSmall(text) && Boolean(titleWordIn(text));

/** "Week 4", "Unité 2: les animaux". */
export const isNumberedTitle = (text: string): boolean => numberedTitle.test(folded(text));

let datePattern: RegExp | undefined;

/** "12/01/2026", "Monday 12th January", "12. Januar 2026", "January 12, 2026". */
export function isDate(text: string): boolean {
  if (!/\d/.test(text)) return false;
  if (!datePattern) {
    const namesOf = (options: Intl.DateTimeFormatOptions): string =>
      interfaceLanguages
        .map((language) => new Intl.DateTimeFormat(language, options))
        // Steps of 29 days pass through every month and every day of the week.
        .flatMap((format) =>
          Array.from({ length: 12 }, (_, step) => folded(format.format(new Date(2026, 0, 20 + 29 * step)))),
        )
        .join("|");
    const month = `(?:${namesOf({ month: "long" })}|jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec)`;
    const day = "\\d\\d?(?:st|nd|rd|th|er|\\.)?";
    const inWords = `(?:${day} (?:de |of )?${month}|${month} ${day})(?:,? (?:de )?\\d{4})?`;
    datePattern = new RegExp(
      `^(?:(?:${namesOf({ weekday: "long" })}|w/[bc]|date:),? )?(?:${inWords}|\\d{1,4}[-/.]\\d\\d?[-/.]\\d{2,4})$`,
    );
  }
  return datePattern.test(folded(text));
}

export const coverName = whole(
  anyOf(
    "cover|instructions?|read ?me|about|contents|info",
    "portada|instrucciones",
    "couverture|consignes|sommaire",
    "deckblatt|anleitung|inhalt",
    "capa|instrucoes",
    "غلاف|تعليمات",
  ),
);

/** What a column of grammar holds: genders, articles and parts of speech. */
export const grammarTerm =
  /^\(?(?:n?[mfn](?:[/.]? ?(?:[mf]|pl))?|masc\p{L}*|fem(?:inine?|enino)?|neut\p{L}*|pl|v[ti]?|adj\p{L}*|adv\p{L}*|prep|noun|nom|nomen|verb[eo]?|su[bs]+tantiv[oe]?|l[ea]s?|l['’]|une?|una|el|los|der|die|das|het|[oa]s?)\.?\)?$/u;

const subject = anyOf("subject", "asunto", "objet|sujet", "betreff", "assunto", "موضوع");
const sender = anyOf("from", "de", "von", "من");
const otherField = anyOf(
  "sent|to|b?cc|date|reply-to|importance|attachments",
  "enviad[oa](?: el| em)?|para|fecha",
  "envoye|a|pour|cci",
  "gesendet|an|datum|kopie",
  "data",
  "تاريخ(?: الارسال)?|الى",
);

/** A subject, with any "Fwd:" or "Re:" before it, and a sender. Gmail puts stars round a field's name. */
export const subjectField = new RegExp(`^\\*?${subject} ?:\\*?`);
export const senderField = new RegExp(`^\\*?${sender} ?:`);
export const mailField = new RegExp(`^\\*?(?:${subject}|${sender}|${otherField}) ?:`);

/** What a mail program writes above a message that it quotes or forwards. */
export const quoteOpening =
  /^-{2,} ?\p{L}.*--$|(?:wrote|escribio|a ecrit|schrieb.*|escreveu|كتب.*|forwarded message|message (?:reexpedie|transfere)|weitergeleiteten nachricht|mensaje reenviado|mensagem (?:re)?encaminhada) ?:$/u;

export const greeting = whole(
  `^${anyOf(
    "dear|hello|hi|hey|(?:good )?(?:morning|afternoon|evening)",
    "hola|(?:estimad|querid)[oa]s?|buen[oa]s (?:dias|tardes)",
    "bonjour|bonsoir|salut|chere?s?|madame, monsieur",
    "hallo|lieber?|sehr geehrter?|guten (?:tag|morgen|abend)",
    "ola|(?:car|prezad)[oa]s?(?= )|bom dia|boa tarde",
    "مرحبا|سلام عليكم|اعزايي|اعزاءنا|عزيزي|سادة|تحية طيبة",
  )}`,
);

export const closing = whole(
  `^${anyOf(
    "(?:many |with )?thanks|thank you|(?:\\p{L}+ )?regards|best(?: wishes|(?=,))|all the best|cheers|warmly|have an? \\p{L}+ week(?:end)?|yours \\p{L}+|sincerely",
    "(?:muchas )?gracias|(?:un )?saludos?|atentamente|un abrazo",
    "merci|(?:bien )?cordialement|bien a vous|bonne (?:journee|semaine)|amicalement",
    "danke|vielen dank|(?:mit )?(?:\\p{L}+ )?gru(?:ß|ss)(?:en?)?|lg|mfg",
    "(?:muito )?obrigad[oa]|(?:com os )?(?:melhores )?cumprimentos|atenciosamente|abracos?",
    "شكرا|مع (?:خالص |اطيب )?(?:التحية|التحيات|الشكر)|تحياتي",
  )}`,
);

/** The closings that are also among the first words anyone learns. */
export const thanks = /thank|gracias|merci|dank|obrigad|شكر/;

/** A postscript, or what a phone signs with. */
export const afterthought = whole(
  `^${anyOf("p\\.? ?(?:p\\.? ?)?[sd](?=[.: ])", "sent from|get outlook", "enviado (?:desde|do|de)", "envoye (?:de|depuis)", "von meinem .* gesendet|gesendet (?:von|mit)", "(?:ارسل|مرسل|ارسلت|تم الارسال) من")}`,
);
