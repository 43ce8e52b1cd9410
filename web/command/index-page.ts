// The page that links all the others. It has no script, and no words but the lists' own, so it suits any language.

import { indexStyle, pageParts } from "built:command";
import { createHash } from "node:crypto";
import { withoutBidiControls } from "../platform/bidi.ts";
import { marked } from "./own-work.ts";

export interface Built {
  /** Of its files, without their endings. */
  name: string;
  title: string;
  language: string;
  wordCount: number;
  folders: readonly string[];
}

const logo = [..."UNSOLVED"]
  .map((letter) => `<span class="tile${letter === "O" ? " hidden" : ""}" aria-hidden="true">${letter}</span>`)
  .join("");

const asText = (text: string): string =>
  withoutBidiControls(text).replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

const hrefOf = (file: string): string => asText(`./${encodeURIComponent(file)}`);

const zipLink = (name: string): string =>
  `<a class="note" href="${hrefOf(`${name}.zip`)}" aria-label="SCORM: ${asText(name)}">SCORM</a>`;

/** The file's name is shown if it says more than its folders and title, as when every week's list is headed Spellings. */
function item({ name, title, folders }: Built, withZip: boolean): string {
  const lettersOf = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
  const shown = title.trim() || name;
  const detail = lettersOf(folders.join() + shown).includes(lettersOf(name))
    ? ""
    : ` <small dir="auto">${asText(name)}</small>`;
  const link = `<a class="button" href="${hrefOf(`${name}.html`)}"><span dir="auto">${asText(shown)}</span>${detail}</a>`;
  return `<li>${link}${withZip ? zipLink(name) : ""}</li>\n`;
}

/** A card for each folder, in the order of the pages. */
export function indexPage(pages: readonly Built[], withZips: boolean): string {
  const folders = new Map<string, string>([["", ""]]);
  for (const page of pages) {
    const heading = page.folders.join(" / ").normalize();
    folders.set(heading, (folders.get(heading) ?? "") + item(page, withZips));
  }
  const cards = [...folders]
    .filter(([, items]) => items)
    .map(
      ([heading, items]) =>
        `<section class="card">${heading && `<h2 dir="auto">${asText(heading)}</h2>`}<ul class="pages">\n${items}</ul></section>\n`,
    );
  const styleHash = createHash("sha256").update(indexStyle).digest("base64");
  const html = `<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'sha256-${styleHash}'; img-src data:">
<meta name="viewport" content="width=device-width,initial-scale=1">
<title>Unsolved</title><link rel="icon" href="${pageParts.icon}">
<style>${indexStyle}</style></head>
<body><main class="sheet wide"><h1 class="logo" aria-label="Unsolved">${logo}</h1>
${cards.join("")}</main></body></html>
`;
  return marked(html, "index");
}
