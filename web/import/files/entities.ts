// Turns &eacute; and &#233; into é. It knows the names of HTML 4, since the table of HTML 5 alone is 13 KB gzipped.
import { characterEntitiesHtml4 } from "character-entities-html4";

const named = new Map([...Object.entries(characterEntitiesHtml4), ["apos", "'"]]);
const lastCodePoint = 0x10ffff;

export const decodeEntities = (text: string): string =>
  text.replace(/&(?:#(x[\da-f]+|\d+)|(\w+));/gi, (whole, number?: string, name = "") => {
    if (number === undefined) return named.get(name) ?? whole;
    const codePoint = Number(`0${number}`);
    return codePoint <= lastCodePoint ? String.fromCodePoint(codePoint) : whole;
  });
