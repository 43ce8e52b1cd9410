// Builds the pages of every input, one file at a time, and then their index.
import { join } from "node:path";
import { ImportProblem, type ProblemCode } from "../import/source.ts";
import { t } from "../languages/tools-text.ts";
import { Unreadable } from "../model/handout/pack.ts";
import { scormPackage } from "../model/lms/package.ts";
import { explain } from "../preview/problems.ts";
import { classPage, wordsShown } from "./class-page.ts";
import { dropEngine } from "./engine.ts";
import { type Built, indexPage } from "./index-page.ts";
import { findInputs } from "./inputs.ts";
import { listsIn } from "./lists.ts";
import { type Named, named, numberer } from "./names.ts";
import type { Options } from "./options.ts";
import { type OutFolder, openOutFolder } from "./out-folder.ts";
import { causeOf, counted, say, warn } from "./terminal.ts";

/** Where the page would say to paste the words, or to use a menu. */
const advice: Partial<Record<ProblemCode, string>> = {
  encoding: "This file’s encoding is not UTF-8. Save it as UTF-8, or name its encoding, as in --encoding windows-1252.",
  pdf: "This is a PDF file, which cannot be read. Save its words as text.",
  "word-document": "This is a Word file, which cannot be read. Save it as text.",
  "old-excel": "This is an Excel 97–2003 file, which cannot be read. Save it as .xlsx.",
  "other-spreadsheet": "This is an OpenDocument or Numbers file, which cannot be read. Save it as .xlsx.",
  image: "This is a picture, which cannot be read.",
  unreadable: "This kind of file cannot be read. Save its words as text.",
  damaged: "This file is damaged. Get a fresh copy.",
};

const notWhole = "This is not a backup or class page that can be opened. If it was one, get a fresh copy.";

function whyNotBuilt(error: unknown): string {
  if (error instanceof ImportProblem) return advice[error.code] ?? explain(error);
  if (error instanceof Unreadable) return error.reason === "damaged" ? notWhole : explain(error);
  return causeOf(error);
}

const fewOf = (items: readonly string[]): string =>
  items.slice(0, 8).join(", ") + (items.length > 8 ? ` (+${items.length - 8})` : "");

async function* pagesOf(input: Named, options: Options, out: OutFolder): AsyncGenerator<Built> {
  const { lists, remarks } = await listsIn(input, options);
  for (const { text, line } of remarks) warn(`${input.path}${line ? `:${line}` : ""}: ${text}`);
  if (lists.length === 0) throw new Error("This file has no words to play.");
  const uniqueId = numberer();
  for (const list of lists) {
    const { title, language, entries } = list.content;
    const shown = await wordsShown(list.content, options);
    if (shown.length > 0) warn(`${input.path}: ${t("shownWithoutVoice", { words: fewOf(shown) })}`);
    const html = await classPage({ ...list, id: uniqueId(list.id) }, options);
    const name = out.claim(list.name, options.scorm ? [".html", ".zip"] : [".html"]);
    out.write(`${name}.html`, html);
    if (options.scorm) out.write(`${name}.zip`, scormPackage(html, title));
    yield { name, title, language, wordCount: entries.length, folders: input.folders };
  }
}

/** True if every file was built. Throws if there is nothing to read, or nowhere to write. */
export async function build(options: Options): Promise<boolean> {
  const inputs = named(findInputs(options));
  if (inputs.length === 0) throw new Error(`There is no word list in ${options.inputs.join(", ")}.`);
  const out = openOutFolder(
    options.out,
    inputs.map(({ path }) => path),
  );
  const index = `${out.claim("index", [".html"])}.html`;

  const built: Built[] = [];
  const failed: string[] = [];
  for (const [place, input] of inputs.entries()) {
    try {
      for await (const page of pagesOf(input, options, out)) {
        built.push(page);
        const facts = `${counted(page.wordCount, "word")}, ${page.language}`;
        say(`[${place + 1}/${inputs.length}] ${input.path} -> ${page.name}.html (${facts})`);
      }
    } catch (error) {
      failed.push(input.path);
      warn(`${input.path}: error: ${whyNotBuilt(error)}`);
      if (error instanceof WebAssembly.RuntimeError) dropEngine();
    }
  }

  if (built.length > 0) {
    out.write(index, indexPage(built, options.scorm));
    const leftOver = out.leftOver();
    if (leftOver.length > 0) warn(`Left from an earlier run, and not in the index: ${fewOf(leftOver)}`);
    say(`Built ${counted(built.length, "page")}. Open ${join(options.out, index)}`);
  }
  if (failed.length > 0) warn(`${counted(failed.length, "file")} could not be built: ${fewOf(failed)}`);
  return failed.length === 0;
}
