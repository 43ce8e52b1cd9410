// Reads one file into lists, by the editor's own steps, and notes what its preview would have pointed out.
import { accessSync, constants, openAsBlob } from "node:fs";
import { basename } from "node:path";
import { type FileContent, readFile } from "../import/files/read-file.ts";
import { ImportProblem, type Source } from "../import/source.ts";
import { t } from "../languages/tools-text.ts";
import { unpackHandout } from "../model/handout/handout.ts";
import { mostListsInHandout } from "../model/handout/pack-handout.ts";
import { listsInBackup } from "../model/library/backup-file.ts";
import { isOpen, type ListContent, onlyContent } from "../model/lists/list.ts";
import { fallbackOf } from "../model/lists/world-languages.ts";
import { handoutIn } from "../platform/page/assemble.ts";
import { listOfEachGroup, oneList, ownTitle } from "../preview/lists.ts";
import { type Preview, previewOf } from "../preview/preview.ts";
import { leftOutRemark, shortened } from "../ui/left-out.ts";
import type { Named } from "./names.ts";
import type { Options } from "./options.ts";

export interface FoundList {
  content: ListContent;
  /** What its key is made from. */
  id: string;
  /** What its page should be called. */
  name: string;
  /** Only a backup says when a list was saved. */
  changedAt?: number;
}

export interface Remark {
  text: string;
  line?: number;
}

export interface Found {
  lists: FoundList[];
  remarks: Remark[];
}

/** One encoding serves a whole folder, so it is used only for the files that need one. */
async function contentAt(path: string, encoding?: string): Promise<FileContent> {
  accessSync(path, constants.R_OK);
  const file = Object.assign(await openAsBlob(path), { name: basename(path) });
  return readFile(file).catch((error) => {
    if (encoding && error instanceof ImportProblem && error.code === "encoding") return readFile(file, encoding);
    throw error;
  });
}

/** Each keeps the id that it has in the teacher's browser, so its page has the same key as one from Share. */
async function fromBackup(text: string): Promise<Found> {
  const records = await listsInBackup(text);
  return {
    lists: records.filter(isOpen).map((record) => ({
      content: onlyContent(record),
      id: record.id,
      name: record.title,
      changedAt: record.changedAt,
    })),
    remarks: records
      .filter((record) => !isOpen(record))
      .map(({ title }) => ({ text: `The list “${title}” is left out: whoever handed it out hid its words.` })),
  };
}

async function fromClassPage(html: string, { id, name }: Named): Promise<Found> {
  const handout = handoutIn(html);
  if (handout === undefined) throw new Error("This web page is not a class page. Save its words as text.");
  const lists = (await unpackHandout(handout)).map(onlyContent);
  return {
    lists: lists.map((content) =>
      lists.length === 1 ? { content, id, name } : { content, id: `${id}//${content.title}`, name: content.title },
    ),
    remarks: [],
  };
}

/** What the teacher would check in the preview, other than the rows that are left out. */
function doubtsAbout({ readings, picked, language, fit }: Preview, isSplit: boolean): Remark[] {
  const unread = readings.flatMap(([, { sheets }]) => sheets.filter(({ isRead }) => !isRead));
  const unused = readings.flatMap(([, { columns }]) => columns.filter(({ rule }) => rule === "rest"));
  const hasOwnLanguages = isSplit && picked.some((entry) => entry.language);
  const fallback = fallbackOf(language);
  const misfit =
    fit &&
    !fit.fits &&
    !hasOwnLanguages &&
    `The language ${language} does not use these letters: ${fit.strangers.join(" ")}.`;
  return [
    ...(misfit ? [{ text: `${misfit} Try --lang ${fit.likely ?? "TAG"}.` }] : []),
    ...(fallback ? [{ text: t("fallsBack", { language, other: fallback }) }] : []),
    ...unused.map(({ header, example }) => ({ text: `The column “${shortened(header || example)}” is left out.` })),
    ...unread.map(({ name }) => ({ text: `The sheet “${name}” is left out: it does not look like a list.` })),
    ...picked
      .filter(({ isUnsure }) => isUnsure)
      .map(({ word, line }) => ({ line, text: `“${shortened(word)}” is kept, but may not belong in the list.` })),
  ];
}

async function fromSource(source: Source, { path, id, name }: Named, { language, split }: Options): Promise<Found> {
  const unchanged = { changes: { saved: {}, typed: {}, file: {} }, unpicked: [] };
  const preview = await previewOf(
    { saved: [], typed: "", file: source, language, usualLanguage: "en", ...unchanged },
    {},
  );
  if (preview.problem) throw new Error(preview.problem);
  const title = ownTitle(preview, basename(path).normalize()) || name;
  const heading = { title, language: preview.language, letters: preview.letters };
  const isSplit = split && preview.groups.size > 0;
  if (isSplit && preview.groups.size > mostListsInHandout)
    throw new Error(t("tooManyLists", { most: mostListsInHandout }));

  const groups = isSplit
    ? await listOfEachGroup(heading, preview)
    : [{ group: "", list: oneList(heading, preview), refused: [] }];
  // A word that two groups share is a repeat only while they are one list.
  const leftOut = preview.leftOut.filter(({ refused }) => !(isSplit && refused));
  return {
    lists: groups
      .filter(({ list }) => list.entries.length > 0)
      .map(({ group, list }) =>
        group ? { content: list, id: `${id}//${group}`, name: `${name} - ${group}` } : { content: list, id, name },
      ),
    remarks: [
      ...leftOut.map(({ text, line, reason }) => ({ line, text: leftOutRemark(text, reason) })),
      ...groups
        .flatMap(({ refused }) => refused)
        .map(({ refused, reason }) => ({ line: refused?.line, text: leftOutRemark(refused?.word ?? "", reason) })),
      ...doubtsAbout(preview, isSplit),
    ].sort((a, b) => (a.line ?? 0) - (b.line ?? 0)),
  };
}

/** Throws if the file cannot be read. */
export async function listsIn(input: Named, options: Options): Promise<Found> {
  if (input.problem) throw new Error(input.problem);
  const content = await contentAt(input.path, options.encoding);
  if (content.kind === "backup") return fromBackup(content.text);
  return content.kind === "page" ? fromClassPage(content.html, input) : fromSource(content, input, options);
}
