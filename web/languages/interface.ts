// The language of the interface, which has nothing to do with that of a list.
import translations from "built:translations";

import { signal } from "@preact/signals";
import type { Messages } from "./language.ts";

interface Interface {
  tag: string;
  dir: "ltr" | "rtl";
  /** Empty for English. */
  messages: Messages;
}

const english: Interface = { tag: "en", dir: "ltr", messages: {} };

export const interfaceLanguage = signal(english);

/** In the interface's language, and in the order of the reader's own region if their browser names one. */
export function dateText(day: Date, options: Intl.DateTimeFormatOptions): string {
  const { tag } = interfaceLanguage.value;
  return day.toLocaleDateString(navigator.languages.find((own) => own.startsWith(`${tag}-`)) ?? tag, options);
}

/** The first of these languages that the page speaks. */
export function spokenOf(wishes: readonly string[]): string {
  const known = ["en", ...translations.map(({ tag }) => tag)];
  return wishes.flatMap((tag) => [tag, tag.split("-")[0] ?? ""]).find((tag) => known.includes(tag)) ?? "en";
}

let latestWish: string;

/** With no wish, it is the first of the browser's languages that the page speaks. */
export async function speakLanguage(wish: string): Promise<void> {
  latestWish = wish;
  const chosen = spokenOf([wish, ...navigator.languages]);
  const translation = translations.find(({ tag }) => tag === chosen);
  const language = translation ? { ...translation, messages: (await translation.load()).messages } : english;
  if (wish !== latestWish) return;
  Object.assign(document.documentElement, { lang: language.tag, dir: language.dir });
  interfaceLanguage.value = language;
}
