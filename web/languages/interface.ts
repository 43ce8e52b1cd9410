// The language of the interface, which has nothing to do with that of a list.
import translations from "built:translations";
import { Store } from "../app/store.ts";
import type { Message } from "./language.ts";

interface Interface {
  tag: string;
  dir: "ltr" | "rtl";
  /** Empty for English. */
  messages: Message[];
}

const english: Interface = { tag: "en", dir: "ltr", messages: [] };

export const interfaceLanguage = new Store(english);

let latestWish: string;

/** With no wish, it is the first of the browser's languages that the page speaks. */
export async function speakLanguage(wish: string): Promise<void> {
  latestWish = wish;
  const known = ["en", ...translations.map(({ tag }) => tag)];
  const wanted = [wish, ...navigator.languages].flatMap((tag) => [tag, tag.split("-")[0] ?? ""]);
  const chosen = wanted.find((tag) => known.includes(tag));
  const translation = translations.find(({ tag }) => tag === chosen);
  const language = translation ? { ...translation, messages: (await translation.load()).messages } : english;
  if (wish !== latestWish) return;
  Object.assign(document.documentElement, { lang: language.tag, dir: language.dir });
  interfaceLanguage.set(language);
}
