// Puts the page together from its parts. The build and every page that the page makes of itself come through here.
import { withoutBidiControls } from "../bidi.ts";

/** A `style`, a `script` that runs at once, or `text` that lies inert until it is asked for. */
export interface Part {
  name: string;
  kind: "style" | "script" | "text";
  content: string;
}

export interface PageParts {
  policy: string;
  icon: string;
  /** In the order of the file: what play needs comes first. */
  parts: Part[];
}

/** All that differs between copies of the page. */
export interface PageData {
  /** Where the page is hosted, for links made from a copy on disk. */
  address?: string;
  /** A packed handout, which makes this a class page. */
  handout?: string;
  /** True in the page of an LMS package, which alone looks for an LMS. */
  isForLms?: boolean;
}

/** Stays on screen wherever the script cannot run. */
const fallback = `<main class="fallback"><h1>Unsolved</h1>
<p>If the games do not appear, this file may be damaged: get a fresh copy.
Otherwise this browser is too old or has JavaScript switched off. The games need Chrome or Edge 109, Firefox 125, Safari 16.4, or a later one.</p>
<p>iPads, iPhones and some school Chromebooks cannot play from a saved file. On those, ask for the link.</p></main>`;

/** Shown by damage.ts. */
const damaged = `<template id="damaged"><main class="fallback"><h1>Unsolved</h1>
<p role="alert">This file is damaged or was cut short. Load it again, or get a fresh copy.</p></main></template>`;

function element({ name, kind, content }: Part): string {
  const tag = kind === "style" ? "style" : "script";
  return `<${tag}${kind === "text" ? ' type="text/plain"' : ""} data-part="${name}">${content}</${tag}>\n`;
}

const asText = (text: string): string =>
  withoutBidiControls(text).replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** Needs no browser, and the same input gives the same text. A class page has its list's `title`. */
export function assemblePage({ policy, icon, parts }: PageParts, data: PageData, title = "Unsolved"): string {
  const [firstStyle, ...rest] = parts.map(element);
  return `<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width,initial-scale=1,interactive-widget=resizes-content">
<title>${asText(title)}</title><link rel="icon" href="${icon}">
${firstStyle}</head><body><div id="app">${fallback}</div>${damaged}
<script type="application/json" id="page-data">${JSON.stringify(data).replaceAll("<", "\\u003c")}</script>
${rest.join("")}<template id="end"></template></body></html>
`;
}

/** The same class page with `isForLms` set. Throws if the HTML is not a class page. */
export function markedForLms(html: string): string {
  const start = /id="page-data">\{(?=[^<]*"handout":)/;
  if (!start.test(html)) throw new Error("Only a class page can go into an LMS package.");
  return html.replace(start, '$&"isForLms":true,');
}

/** The packed handout in the HTML of a class page, of this release or an earlier one. */
export function handoutIn(html: string): PageData["handout"] {
  return /id="page-data"[^>]*>[^<]*?"handout":"([^"<]*)/.exec(html)?.[1];
}
