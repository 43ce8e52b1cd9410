// Turns a picked or dropped file into a source, going by its content where its name may mislead.
import { maxListBytes } from "../../wasm/js/generated/facts.ts";
import { exportedHeader } from "../model/lists/csv.ts";
import { ImportProblem, type ProblemCode, type Source } from "./source.ts";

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

async function outlineOf(file: File): Promise<string> {
  const ends = await new Blob([file.slice(0, 512), file.slice(-8192)]).arrayBuffer();
  return String.fromCharCode(...new Uint8Array(ends)) + file.name.toLowerCase();
}

function textOf(file: File, encoding?: string): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(new ImportProblem("unreadable"));
    reader.readAsText(file, encoding);
  });
}

export async function readFile(
  file: File,
  encoding?: string,
): Promise<Source | { kind: "page"; html: string } | { kind: "backup"; text: string }> {
  const outline = await outlineOf(file).catch(() => {
    throw new ImportProblem("unreadable"); // A dropped folder, or a file that has gone.
  });
  const isZip = outline.startsWith("PK\x03\x04");
  for (const [pattern, code] of foreignKinds) if (pattern.test(outline)) throw new ImportProblem(code);

  const isPage = /^(\xEF\xBB\xBF)?\s*<!doctype html|\.html?$/i.test(outline);
  const isBackup = outline.endsWith(".json");
  if (file.size > (isPage || isBackup ? maxCollectionBytes : maxListBytes)) throw new ImportProblem("too-large");
  if (isZip) return (await import("./xlsx.ts")).readXlsx(file);

  const text = await textOf(file, encoding);
  if (isPage) return { kind: "page", html: text };
  if (isBackup) return { kind: "backup", text };
  if (!text.trim()) throw new ImportProblem("empty");
  if (/[\0\uFFFD]/.test(text) && !exportedHeader.test(text)) {
    if (outline.endsWith(".xlsx")) throw new ImportProblem("damaged");
    // No encoding of text has a run of zero bytes this long, and nearly every other format has.
    throw new ImportProblem(outline.includes("\0\0\0") ? "unreadable" : "encoding");
  }
  return { kind: "text", text };
}
