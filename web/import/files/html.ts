// The text that a reader would see in a piece of HTML.
import { Parser } from "htmlparser2";

/** `rt` and `rp` hold a reading printed above a word, which is no part of the word. */
const unseen = new Set(["script", "style", "rt", "rp"]);
const breaks = new Set(["br", "hr", "div", "p", "li", "td", "th"]);

export function textOfHtml(html: string): string {
  if (!/[<&]/.test(html)) return html;
  let text = "";
  let unseenDepth = 0;
  const onTag = (step: number) => (name: string) => {
    if (unseen.has(name)) unseenDepth += step;
    if (breaks.has(name)) text += " ";
  };
  new Parser({
    onopentagname: onTag(1),
    onclosetag: onTag(-1),
    ontext(piece) {
      if (!unseenDepth) text += piece;
    },
  }).end(html);
  return text;
}
