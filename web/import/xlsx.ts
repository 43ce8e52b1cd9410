// Reads the first sheet of an .xlsx that holds anything.
// read-excel-file's entry points unpack without limit, start a worker and parse in one stretch, so this drives the
// parser beneath them. That ties it to the pinned version.

import { Unzip, UnzipInflate } from "fflate";
import { maxListBytes } from "../../wasm/js/generated/facts.ts";
import parseSheets, { type ParseXml } from "../node_modules/read-excel-file/modules/xlsx/parseSpreadsheetContents.js";
import parseXmlStream from "../node_modules/read-excel-file/modules/xml/parseXmlStream.js";
import { forEachInSlices, pause } from "../platform/slices.ts";
import { ImportProblem, type Source } from "./source.ts";

const maxUnpackedBytes = 2 * maxListBytes;
const maxCells = 5_000_000;
const maxParts = 2000;

/** Deflate packs about a thousand to one at best, so a step unpacks 4 MB at most. */
const packedStep = 4096;
const xmlStep = 100_000;

/** Counts what really comes out, since the sizes that a zip states may be false. */
async function partsOf(packed: Uint8Array): Promise<Record<string, Uint8Array>> {
  const chunksOf = new Map<string, BlobPart[]>();
  let bytes = 0;
  const unzip = new Unzip((part) => {
    if (!/^xl\/.*\.(xml|rels)$/.test(part.name)) return;
    const chunks: BlobPart[] = [];
    chunksOf.set(part.name, chunks);
    part.ondata = (error, chunk) => {
      if (error) throw error;
      bytes += chunk.length;
      if (bytes > maxUnpackedBytes || chunksOf.size > maxParts) throw new ImportProblem("too-large");
      chunks.push(chunk);
    };
    part.start();
  });
  unzip.register(UnzipInflate);
  for (let at = 0; at < packed.length; at += packedStep) {
    unzip.push(packed.subarray(at, at + packedStep), at + packedStep >= packed.length);
    await pause();
  }
  if (!chunksOf.size) throw new ImportProblem("unreadable");
  const parts: Record<string, Uint8Array> = {};
  for (const [name, chunks] of chunksOf) parts[name] = new Uint8Array(await new Blob(chunks).arrayBuffer());
  return parts;
}

/** Parses in slices, and refuses a far cell before its sheet is filled out to a rectangle of gigabytes. */
function guardedParser(): ParseXml {
  let cellsInAllSheets = 0;
  return async (xml, state, onOpenTag, onCloseTag, onText, onProgress) => {
    let [column, width, height, filledHeight, rowTags, cells] = [0, 0, 0, 0, 0, 0];
    const measure: typeof onOpenTag = (name, attributes, state) => {
      if (name === "row" || name === "c") {
        const [, letters = "", row] = /^([A-Z]{0,3})(\d+)$/.exec(attributes.r ?? "0") ?? [];
        column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
        height = Math.max(height, Number(row));
        if (name === "row") rowTags++;
      } else if (name === "v" || name === "is") {
        [width, filledHeight] = [Math.max(width, column), height];
      }
      const needed = Math.max(width * Math.max(filledHeight, rowTags), 2 * height);
      cellsInAllSheets += needed - cells;
      cells = needed;
      if (!(cellsInAllSheets <= maxCells)) throw new ImportProblem("too-large");
      onOpenTag?.(name, attributes, state);
    };
    // Only a sheet reports its progress.
    const parser = parseXmlStream(state, onProgress ? measure : onOpenTag, onCloseTag, onText);
    // An unfinished tag or text is scanned again with each step, so a longer part takes longer steps.
    const step = Math.max(xmlStep, xml.length >> 6);
    for (let at = 0; at < xml.length; at += step) {
      parser.write(xml.slice(at, at + step));
      await pause();
    }
    parser.end();
    onProgress?.(true);
  };
}

const textOf = (cell: unknown): string =>
  cell instanceof Date ? cell.toLocaleDateString(undefined, { timeZone: "UTC" }) : String(cell ?? "");

export async function readXlsx(file: File): Promise<Source> {
  try {
    const parts = await partsOf(new Uint8Array(await file.arrayBuffer()));
    for (const { data } of await parseSheets(undefined, guardedParser(), parts)) {
      const rows: string[][] = [];
      await forEachInSlices(data, (row) => rows.push(row.map(textOf)));
      if (rows.some((row) => row.some(Boolean))) return { kind: "table", rows };
    }
  } catch (error) {
    throw error instanceof ImportProblem ? error : new ImportProblem("damaged");
  }
  throw new ImportProblem("empty");
}
