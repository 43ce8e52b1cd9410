// Reads KDE's KVTML, versions 1 and 2: a column for each language, then comments, example sentences and lessons.
import { forEachInSlices, type Pace } from "../../platform/slices.ts";
import type { KnownColumn, Source } from "../source.ts";
import { childrenOf, childText, visitXml, type XmlElement } from "./xml.ts";

/** More than anyone learns side by side. It keeps a faulty file from making every row wide. */
const maxLanguages = 20;

export const isKvtml = (sample: string): boolean => /^\s*</.test(sample) && /<kvtml\b/.test(sample);

/** An entry in one of its languages. */
interface Side {
  text: string;
  comment?: string;
  example?: string;
}

interface KvtmlEntry {
  sides: (Side | undefined)[];
  /** Its key among the lessons: version 1 gives the lesson's number, and version 2 the entry's own id. */
  lessonKey?: string;
}

/** KDE writes `pt_BR` and `sr@latin`, and version 1 may have a name such as `French` in the same place. */
function languageOf(locale = ""): string | undefined {
  const [, language, region, script] = /^([a-z]{2,3})(?![a-z])([-_][A-Z]{2}\b)?(@latin|[-_]Latn)?/.exec(locale) ?? [];
  return language && `${language}${script ? "-Latn" : ""}${region?.replace("_", "-") ?? ""}`;
}

const isInLessons = (element?: XmlElement): boolean =>
  element !== undefined && (element.name === "lessons" || isInLessons(element.parent));

function sidesOf(entry: XmlElement): KvtmlEntry["sides"] {
  const sides: KvtmlEntry["sides"] = [];
  for (const side of childrenOf(entry, "translation")) {
    const id = Number(side.attributes.id);
    if (!(id < maxLanguages)) continue;
    sides[id] = {
      text: childText(side, "text"),
      comment: childText(side, "comment"),
      example: childText(side, "example"),
    };
  }
  return sides;
}

export async function readKvtml(xml: string, pace: Pace): Promise<Source> {
  const entries: KvtmlEntry[] = [];
  const lessons = new Map<string | undefined, string>();
  const languages: KnownColumn[] = [];
  let title: string | undefined;

  const version1 = {
    kvtml({ attributes }: XmlElement) {
      title ||= attributes.title;
    },
    desc({ parent, attributes, text }: XmlElement) {
      if (parent?.name === "lesson") lessons.set(attributes.no, text);
    },
    e(entry: XmlElement) {
      const sides = childrenOf(entry, "o", "t");
      if (!entries.length) languages.push(...sides.map(({ attributes }) => ({ language: languageOf(attributes.l) })));
      entries.push({
        sides: sides.map(({ text, attributes }) => ({ text, comment: attributes.r, example: attributes.x })),
        lessonKey: entry.attributes.m,
      });
    },
  };
  const version2 = {
    information(information: XmlElement) {
      title = childText(information, "title");
    },
    identifier(identifier: XmlElement) {
      languages.push({ header: childText(identifier, "name"), language: languageOf(childText(identifier, "locale")) });
    },
    entry(entry: XmlElement) {
      const { parent, attributes } = entry;
      if (parent?.name === "entries") entries.push({ sides: sidesOf(entry), lessonKey: attributes.id });
      // Word types and Leitner boxes list their entries in the same way as lessons.
      else if (isInLessons(parent)) lessons.set(attributes.id, childText(parent, "name"));
    },
  };
  await visitXml(xml, { ...version1, ...version2 }, pace);

  const spoken = languages.length ? languages.slice(0, maxLanguages) : [{}, {}];
  const rows: string[][] = [];
  await forEachInSlices(
    entries,
    ({ sides, lessonKey }) => {
      const texts = spoken.map((_, id) => sides[id]?.text ?? "");
      const cells = [...texts, sides[0]?.comment ?? "", sides[0]?.example ?? ""];
      rows.push(cells.some(Boolean) ? [...cells, lessons.get(lessonKey) ?? ""] : []);
    },
    { signal: pace.signal },
  );
  // The clue is the translation, or the comment in a file of one language.
  const isTranslated = spoken.length > 1 && rows.some((cells) => cells[1]);
  const columns: KnownColumn[] = [
    ...spoken.map((column, id): KnownColumn => {
      return { ...column, role: id === 0 ? "word" : id === 1 && isTranslated ? "clue" : "unused" };
    }),
    { role: isTranslated ? "unused" : "clue" },
    { role: "sentence" },
    { role: "group" },
  ];
  return { kind: "sheets", sheets: [{ rows, columns }], title: title?.trim() || undefined };
}
