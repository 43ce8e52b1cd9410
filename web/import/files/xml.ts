// Reads XML a slice at a time, and holds only the element in hand, so that a long file neither freezes nor fills the page.

import { Parser } from "saxen";
import { type Pace, pause } from "../../platform/slices.ts";
import { ImportProblem } from "../source.ts";
import { decodeEntities } from "./entities.ts";

export interface XmlElement {
  /** Without its namespace prefix. */
  name: string;
  attributes: Record<string, string>;
  /** Its own text, without that of its children. */
  text: string;
  children: XmlElement[];
  parent?: XmlElement;
}

const sliceLength = 32_768;

/** Far more than a real file has. The parser slows with depth, and an element is held whole until it closes. */
const maxDepth = 100;
const maxChildren = 1000;

export const childrenOf = (parent: XmlElement | undefined, ...names: string[]): XmlElement[] =>
  parent?.children.filter(({ name }) => names.includes(name)) ?? [];

export const childText = (parent: XmlElement | undefined, name: string): string =>
  childrenOf(parent, name)[0]?.text ?? "";

function refuse(): never {
  throw new ImportProblem("damaged");
}

/** Hands each element that has a visitor to it, with those of its descendants that have none. */
export async function visitXml(
  xml: string,
  visitors: Record<string, (element: XmlElement) => unknown>,
  { signal, onProgress }: Pace = {},
): Promise<void> {
  const open: XmlElement[] = [];
  const isVisited = ({ name }: XmlElement): boolean => Object.hasOwn(visitors, name);
  let isWhole = false;
  const addText = (text: string): void => {
    const element = open.at(-1);
    if (element) element.text += text;
  };
  const parser = new Parser();
  parser.on("openTag", (tag, attributesOf) => {
    const name = tag.slice(tag.indexOf(":") + 1);
    const attributes = { ...attributesOf() };
    for (const [key, value] of Object.entries(attributes)) attributes[key] = decodeEntities(value);
    if (open.push({ name, attributes, text: "", children: [], parent: open.at(-1) }) > maxDepth) refuse();
  });
  parser.on("text", (text) => addText(decodeEntities(text)));
  parser.on("cdata", addText);
  parser.on("closeTag", () => {
    const element = open.pop();
    if (!element) return;
    const { parent } = element;
    if (isVisited(element)) visitors[element.name]?.(element);
    else if (parent && parent.children.length < maxChildren && open.some(isVisited)) parent.children.push(element);
    isWhole = !parent;
  });
  parser.on("error", refuse);
  for (let at = 0; at < xml.length; at += sliceLength) {
    parser.write(xml.slice(at, at + sliceLength));
    onProgress?.(at / xml.length);
    await pause();
    signal?.throwIfAborted();
  }
  if (!isWhole) refuse();
}
