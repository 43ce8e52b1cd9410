// Finds the files in languages/translations, and makes a small module of each.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { english } from "../languages/en/all.ts";
import type { Language } from "../languages/language.ts";
import { web } from "./paths.ts";

const folder = join(web, "languages/translations");

async function languageOf(tag: string): Promise<Language> {
  const module: { language: Language } = await import(pathToFileURL(join(folder, `${tag}.ts`)).href);
  return module.language;
}

/** The source of each `built:` module, by name. */
export function translationModules(): Record<string, () => Promise<string>> {
  const tags = readdirSync(folder).flatMap((file) => /^(.+)\.ts$/.exec(file)?.[1] ?? []);

  const catalogueRow = async (tag: string): Promise<string> => {
    const { name, dir, animals } = await languageOf(tag);
    const facts = JSON.stringify({ tag, name, dir, animalsTitle: animals.title });
    return `{${facts.slice(1, -1)}, load: () => import("built:languages/${tag}")}`;
  };
  const content = async (tag: string): Promise<string> => {
    const { messages, animals } = await languageOf(tag);
    const inOrder = Object.keys(english).map((key) => messages[key as keyof typeof english]);
    return `export const messages = ${JSON.stringify(inOrder)}, animals = ${JSON.stringify(animals.entries)};`;
  };

  return {
    translations: async () => `export default [${(await Promise.all(tags.map(catalogueRow))).join()}];`,
    ...Object.fromEntries(tags.map((tag) => [`languages/${tag}`, () => content(tag)])),
  };
}
