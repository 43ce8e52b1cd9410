// Reads every visible sheet of an .xlsx, which is a zip of XML.
// No spreadsheet library is used. read-excel-file 9.3, the smallest that is well kept, is 10 KB gzipped to this reader's 2.4,
// and its API does not tell which sheets are hidden.

import type { Pace } from "../../platform/slices.ts";
import { ImportProblem, type Sheet, type Source } from "../source.ts";
import { sourceOfSheets } from "./exported-list.ts";
import { numberKindOf, textOfCell, textOfRuns, type Workbook } from "./xlsx-cell.ts";
import { visitXml } from "./xml.ts";
import { unzipParts } from "./zip.ts";

/** In all sheets, with each filled out to a rectangle. A few far cells would otherwise take gigabytes. */
const maxCells = 5_000_000;

/** Column A is 0, and AA is 26. */
function columnOf(reference = ""): number | undefined {
  const letters = /^[A-Z]{1,3}/.exec(reference)?.[0];
  return letters ? [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1 : undefined;
}

/** Keeps only the rows that hold anything, since formatting alone can run to the millionth. */
async function readSheet(xml: string, workbook: Workbook, cellsLeft: number, pace: Pace) {
  const rows: string[][] = [];
  const lines: number[] = [];
  let cells: string[] = [];
  let [column, line, width] = [-1, 0, 0];
  await visitXml(
    xml,
    {
      c(cell) {
        column = columnOf(cell.attributes.r) ?? column + 1;
        const text = textOfCell(cell, workbook);
        if (!text) return;
        width = Math.max(width, column + 1);
        if (width * (rows.length + 1) > cellsLeft) throw new ImportProblem("too-large");
        while (cells.length < column) cells.push("");
        cells[column] = text;
      },
      row({ attributes }) {
        line = Number(attributes.r) || line + 1;
        if (cells.length) {
          rows.push(cells);
          lines.push(line);
        }
        [cells, column] = [[], -1];
      },
    },
    pace,
  );
  return { rows, lines, area: width * rows.length };
}

/** Finds the visible sheets, and what their cells share. `read` gives the XML of a part. */
async function readWorkbook(read: (path: string) => Promise<string>, pace: Pace) {
  const parts: { id?: string; type?: string; path: string }[] = [];
  await visitXml(await read("xl/_rels/workbook.xml.rels"), {
    Relationship({ attributes: { Id, Type, Target = "" } }) {
      const path = Target.startsWith("/") ? Target.slice(1) : `xl/${Target}`;
      parts.push({ id: Id, type: Type?.split("/").at(-1), path });
    },
  });
  const pathOf = (wanted: string): string | undefined => parts.find(({ type }) => type === wanted)?.path;
  const sheetPaths = new Map(parts.filter(({ type }) => type === "worksheet").map(({ id, path }) => [id, path]));

  const workbook: Workbook = { strings: [], numberKinds: [], countsFrom1904: false };
  const sheetNames = new Map<string, string | undefined>();
  await visitXml(await read("xl/workbook.xml"), {
    workbookPr({ attributes }) {
      workbook.countsFrom1904 ||= /^(1|true)$/.test(attributes.date1904 ?? "");
    },
    sheet({ attributes }) {
      const path = sheetPaths.get(Object.entries(attributes).find(([name]) => name.endsWith(":id"))?.[1]);
      if (path && (attributes.state ?? "visible") === "visible") sheetNames.set(path, attributes.name);
    },
  });

  const [stringsPath, stylesPath] = [pathOf("sharedStrings"), pathOf("styles")];
  if (stringsPath) {
    await visitXml(await read(stringsPath), { si: (string) => workbook.strings.push(textOfRuns(string)) }, pace);
  }
  if (stylesPath) {
    const codes = new Map<string | undefined, string | undefined>();
    await visitXml(await read(stylesPath), {
      numFmt: ({ attributes }) => codes.set(attributes.numFmtId, attributes.formatCode),
      xf({ parent, attributes: { numFmtId } }) {
        if (parent?.name === "cellXfs") workbook.numberKinds.push(numberKindOf(Number(numFmtId), codes.get(numFmtId)));
      },
    });
  }
  return { workbook, sheetNames };
}

export async function readXlsx(packed: Uint8Array, pace: Pace): Promise<Source> {
  const parts = await unzipParts(packed, /^xl\/.*\.(xml|rels)$/, pace);
  if (!parts.size) throw new ImportProblem("unreadable");
  const read = async (path: string): Promise<string> => (await parts.get(path)?.text()) ?? "";
  const { workbook, sheetNames } = await readWorkbook(read, { signal: pace.signal });

  const sheets: Sheet[] = [];
  let cellsLeft = maxCells;
  for (const [place, [path, name]] of [...sheetNames].entries()) {
    const onProgress = (fraction: number) => pace.onProgress?.((place + fraction) / sheetNames.size);
    const { rows, lines, area } = await readSheet(await read(path), workbook, cellsLeft, { ...pace, onProgress });
    cellsLeft -= area;
    if (rows.length) sheets.push({ name, rows, lines });
  }
  if (!sheets.length) throw new ImportProblem("empty");
  return sourceOfSheets(sheets, pace);
}
