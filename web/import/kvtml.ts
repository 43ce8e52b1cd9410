// Reads KDE's KVTML, versions 1 and 2: a column for each language, and one for comments.
import { forEachInSlices, type Pace } from "../platform/slices.ts";
import { type Grid, type Line, tidy } from "./grid.ts";
import { ImportProblem } from "./source.ts";

const maxLanguages = 20;

export const isKvtml = (sample: string): boolean => /^\s*</.test(sample) && /<kvtml\b/.test(sample);

/** Version 1 nests grammar inside a word's own element. */
const ownText = (element?: Element): string =>
  tidy([...(element?.childNodes ?? [])].map((node) => (node instanceof Text ? node.data : "")).join(""));

/** A selector, run on each of many entries, takes quadratic time in Chromium. */
const childrenOf = (parent: Element | undefined, ...names: string[]): Element[] =>
  [...(parent?.children ?? [])].filter(({ tagName }) => names.includes(tagName));

const childText = (parent: Element | undefined, name: string): string => ownText(childrenOf(parent, name)[0]);

export async function kvtmlGrid(text: string, pace: Pace): Promise<Grid> {
  if (!text.includes("</kvtml")) throw new ImportProblem("damaged");
  const xml = new DOMParser().parseFromString(text.trim(), "text/xml");
  if (xml.querySelector("parsererror")) throw new ImportProblem("damaged");
  const root = xml.documentElement;
  const entries = [...root.querySelectorAll("entries > entry, kvtml > e")];
  const isOld = entries[0]?.tagName === "e";
  const sidesOf = (entry?: Element): Element[] => childrenOf(entry, "translation", "o", "t");
  const identifiers = (isOld ? sidesOf(entries[0]) : [...root.querySelectorAll("identifier")]).slice(0, maxLanguages);
  const width = Math.max(identifiers.length, 2);

  const lines: Line[] = [];
  await forEachInSlices(
    entries,
    (entry, index) => {
      const sides = sidesOf(entry);
      const sideWith = (id: number): Element | undefined => sides.find((side) => side.id === String(id));
      const cells = Array.from({ length: width }, (_, id) =>
        isOld ? ownText(sides[id]) : childText(sideWith(id), "text"),
      );
      cells.push(tidy(sides[0]?.getAttribute("r") ?? childText(sides[0], "comment")));
      if (cells.some(Boolean)) lines.push({ cells, line: index + 1 });
    },
    pace,
  );
  return {
    lines,
    names: identifiers.map((identifier) => childText(identifier, "name")),
    title: root.getAttribute("title") || childText(childrenOf(root, "information")[0], "title") || undefined,
    languages: identifiers.map((identifier) => {
      const locale = identifier.getAttribute("l") ?? childText(identifier, "locale");
      return /^[a-z]{2,3}(?:[-_][A-Z]{2})?(?![a-z])/.exec(locale)?.[0].replace("_", "-");
    }),
  };
}
