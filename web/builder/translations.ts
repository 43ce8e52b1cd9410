// Finds the folders in languages/, and makes one module of each language's topics.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Language, Messages } from "../languages/language.ts";
import { web } from "./paths.ts";

const languages = join(web, "languages");

/** Every language but English, which the page imports directly. */
export const translatedTags = readdirSync(languages, { withFileTypes: true })
  .filter((entry) => entry.isDirectory() && entry.name !== "en")
  .map(({ name }) => name);

const exportOf = async <Value>(tag: string, name: string): Promise<Value> =>
  (await import(pathToFileURL(join(languages, tag, `${name}.ts`)).href))[name];

export const languageOf = (tag: string): Promise<Language> => exportOf(tag, "language");

/** The messages of each topic, by its name. A topic's file exports them under the same name. */
export async function topicsOf(tag: string): Promise<Record<string, Messages>> {
  const names = readdirSync(join(languages, tag)).flatMap((file) => /^(?!language\.)(.+)\.ts$/.exec(file)?.[1] ?? []);
  return Object.fromEntries(await Promise.all(names.map(async (name) => [name, await exportOf(tag, name)])));
}

export const messagesOf = async (tag: string): Promise<Messages> =>
  Object.assign({}, ...Object.values(await topicsOf(tag)));

/** The source of each `built:` module, by name. */
export function translationModules(): Record<string, () => Promise<string>> {
  const catalogueRow = async (tag: string): Promise<string> => {
    const facts = JSON.stringify({ tag, ...(await languageOf(tag)) });
    return `{${facts.slice(1, -1)}, load: () => import("built:languages/${tag}")}`;
  };
  const content = async (tag: string): Promise<string> =>
    `export const messages = ${JSON.stringify(await messagesOf(tag))};`;

  return {
    translations: async () => `export default [${(await Promise.all(translatedTags.map(catalogueRow))).join()}];`,
    ...Object.fromEntries(translatedTags.map((tag) => [`languages/${tag}`, () => content(tag)])),
  };
}
