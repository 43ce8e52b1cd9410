// Turns a picked or dropped file into a source, going by its content where its name may mislead.
import { maxListBytes } from "../../../wasm/js/generated/facts.ts";
import type { Pace } from "../../platform/slices.ts";
import { ImportProblem, type ProblemCode, type Source } from "../source.ts";
import { isExportedList } from "./exported-list.ts";
import { sourceOfText } from "./source-of-text.ts";

export type NamedFile = Blob & { name: string };

/** One list to be read, or a file of finished lists to be opened whole. */
export type FileContent = Source | { kind: "page"; html: string } | { kind: "backup"; text: string };

/** A class page or a backup holds several lists. */
const maxCollectionBytes = 8 * maxListBytes;

/** Matched against a file's first and last bytes, where a zip names its parts, and then its name. */
const foreignKinds: [RegExp, ProblemCode][] = [
  [/^%PDF-/, "pdf"],
  [/^\{\\rtf|^PK.*(word\/document|opendocument\.text|\.pages$)|^\xD0\xCF.*\.doc$/s, "word-document"],
  [/^\xD0\xCF.*\.xls$/s, "old-excel"],
  [/^PK.*(opendocument\.spreadsheet|workbook\.bin|\.numbers$)/s, "other-spreadsheet"],
  [/^PK.*collection\.anki/s, "anki-package"],
  [/^(\x89PNG|\xFF\xD8\xFF|GIF8|RIFF.{4}WEBP|.{4}ftyp(hei|avif|mif))|\.(svg|bmp|tiff?)$/s, "image"],
];

/** Reading fails for a dropped folder, or a file that has gone. */
const bytesOf = (blob: Blob): Promise<Uint8Array> =>
  blob.arrayBuffer().then(
    (buffer) => new Uint8Array(buffer),
    () => Promise.reject(new ImportProblem("unreadable")),
  );

async function outlineOf(file: NamedFile): Promise<string> {
  const ends = await bytesOf(new Blob([file.slice(0, 512), file.slice(-8192)]));
  return String.fromCharCode(...ends) + file.name.toLowerCase();
}

/** A byte-order mark states the encoding, as in Excel's "Unicode Text", and so outranks the teacher's choice. */
const byteOrderMarks = { "\xFF\xFE": "utf-16le", "\xFE\xFF": "utf-16be", "\xEF\xBB\xBF": "utf-8" };

/** `encoding` is a label from `encodings`, for text that is not Unicode. Throws an ImportProblem. */
export async function readFile(file: NamedFile, encoding?: string, pace: Pace = {}): Promise<FileContent> {
  const outline = await outlineOf(file);
  for (const [pattern, code] of foreignKinds) if (pattern.test(outline)) throw new ImportProblem(code);

  const isPage = /^(\xEF\xBB\xBF)?\s*<!doctype html|\.html?$/i.test(outline);
  const isBackup = outline.endsWith(".json");
  if (file.size > (isPage || isBackup ? maxCollectionBytes : maxListBytes)) throw new ImportProblem("too-large");
  const bytes = await bytesOf(file);
  if (outline.startsWith("PK\x03\x04")) return (await import("./xlsx.ts")).readXlsx(bytes, pace);

  const stated = Object.entries(byteOrderMarks).find(([mark]) => outline.startsWith(mark))?.[1];
  const decoder = new TextDecoder(stated ?? encoding);
  // Unless it streams, Node 20 takes windows-1252 for Latin-1, which has no œ or ’.
  const text = decoder.decode(bytes, { stream: true }) + decoder.decode();
  if (isPage) return { kind: "page", html: text };
  if (isBackup) return { kind: "backup", text };
  if (!text.trim()) throw new ImportProblem("empty");
  // An export that still has its byte-order mark is UTF-8, so any odd character in it was in the list.
  if (/[\0\uFFFD]/.test(text) && !(stated && isExportedList(text))) {
    if (outline.endsWith(".xlsx")) throw new ImportProblem("damaged");
    // No encoding of text has a run of zero bytes this long, and nearly every other format has.
    throw new ImportProblem(outline.includes("\0\0\0") ? "unreadable" : "encoding");
  }
  return sourceOfText(text, pace);
}
