// The text that a reader would see in a field of a flash card. The result is only ever used as text.
import { decodeEntities } from "./entities.ts";

/** `rt` and `rp` hold a reading printed above a word, which is no part of the word. */
const unseen = new Set(["script", "style", "rt", "rp"]);
const breaks = new Set(["br", "hr", "div", "p", "li", "td", "th"]);

/** A tag or a comment. It stops at the next "<", so that text with many unclosed tags is still read in linear time. */
const markup = /<(?:(\/?)([a-z][a-z\d]*)(?![a-z\d])|!)(?:"[^"<]*"|[^<>"])*>/gi;

export function textOfHtml(html: string): string {
  let text = "";
  let unseenDepth = 0;
  let readUpTo = 0;
  for (const { 0: tag, 1: slash, 2: written = "", index } of html.matchAll(markup)) {
    const name = written.toLowerCase();
    if (unseenDepth === 0) text += html.slice(readUpTo, index) + (breaks.has(name) ? " " : "");
    if (unseen.has(name)) unseenDepth = Math.max(0, unseenDepth + (slash ? -1 : 1));
    readUpTo = index + tag.length;
  }
  return decodeEntities(unseenDepth === 0 ? text + html.slice(readUpTo) : text);
}
