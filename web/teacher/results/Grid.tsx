// Pupils against words. On a phone and on paper, Grid.css turns each row into a list of the pupil's misses.
// biome-ignore-all lint/a11y/noRedundantRoles: some browsers drop the roles of a table that is laid out as a grid.
// biome-ignore-all lint/a11y/useSemanticElements: as above.
// biome-ignore-all lint/a11y/noInteractiveElementToNoninteractiveRole: as above.
import { useEffect, useMemo, useState } from "preact/hooks";
import { t } from "../../languages/tools-text.ts";
import type { ClassTable, Pupil } from "../../model/class/sheets.ts";
import { withoutBidiControls } from "../../platform/bidi.ts";
import { steady } from "../../ui/steady.ts";
import { marksIn, signsOf } from "./marks.ts";
import { percentOf, type Row } from "./wording.ts";
import "./Grid.css";

export const mostWordsShown = 200;

/** Rows are drawn a batch of about this many cells at a time, so that a whole school does not hold up the page. */
const cellsInBatch = 650;

/** An ordinary class. After a change it is redrawn in one go, so that the page does not shrink and jump. */
const batchesRedrawnAtOnce = 3;

interface BatchProps {
  rows: readonly Row[];
  words: ClassTable["words"];
  language: string;
  onOpen?(id: string): void;
}

function cell({ tries, counted }: Pupil, word: string, column: number, language: string) {
  const tried = tries[column];
  if (!tried) return <td role="cell" data-word={word} class="unasked" children="–" />;
  const signs = signsOf(tried, counted);
  if (tried.isRight)
    return <td role="cell" data-word={word} class={signs ? "helped" : "right"} children={`✓${signs}`} />;
  return (
    <td role="cell" data-word={word} class="wrong">
      ✗{signs} <bdi lang={language}>{withoutBidiControls(tried.typed)}</bdi>
    </td>
  );
}

const Batch = steady(({ rows, words, language, onOpen }: BatchProps) => (
  <tbody role="rowgroup" style={{ "--rows": rows.length }}>
    {rows.map(({ label, pupil }) => (
      <tr role="row" key={pupil.id}>
        <th role="rowheader" scope="row">
          {onOpen ? (
            <button type="button" dir="auto" aria-haspopup="dialog" onClick={() => onOpen(pupil.id)}>
              {label}
            </button>
          ) : (
            label
          )}
          {pupil.counted.attempt > 1 && <small>{t("classAttemptNumber", { number: pupil.counted.attempt })}</small>}
          {pupil.mayBeTwo && <small>{t("classMayBeTwo")}</small>}
        </th>
        <td role="cell" class="score">
          {pupil.right}/{pupil.counted.wordCount}
        </td>
        {words.map(({ text }, column) => cell(pupil, text, column, language))}
      </tr>
    ))}
  </tbody>
));

/** From the text alone, so that the browser need not measure every row to place the first. */
function widthOf({ text, misspellings }: ClassTable["words"][number]): string {
  const inBold = 1.25 * text.length;
  const longest = Math.max("100 %".length, inBold, ...misspellings.map(({ typed }) => typed.length + 3.5));
  return `${Math.min(longest, 16) + 1.5}ch`;
}

export function Grid({ table, rows, onOpen }: { table: ClassTable } & Pick<BatchProps, "rows" | "onOpen">) {
  const { language } = table.sheet.latest.list;
  const { words, batches, marks } = useMemo(() => {
    const words = table.words.slice(0, mostWordsShown);
    const size = Math.ceil(cellsInBatch / (words.length + 2));
    const batches = Array.from({ length: Math.ceil(rows.length / size) }, (_, at) =>
      rows.slice(at * size, (at + 1) * size),
    );
    return { words, batches, marks: marksIn(rows.map(({ pupil }) => pupil.counted)) };
  }, [table, rows]);
  const [drawn, setDrawn] = useState({ batches, count: 1 });
  const count = drawn.batches === batches || drawn.count <= batchesRedrawnAtOnce ? drawn.count : 1;
  useEffect(() => {
    if (count < batches.length) setDrawn({ batches, count: count + 1 });
  }, [batches, count]);

  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must be able to reach it. */}
      <div class="class-grid" tabIndex={0}>
        <table
          role="table"
          aria-label={t("classResults")}
          aria-busy={count < batches.length}
          style={{ "--words": words.map(widthOf).join(" ") }}
        >
          <thead role="rowgroup">
            <tr role="row">
              <th role="columnheader" scope="col" children={t("classPupil")} />
              <th role="columnheader" scope="col" children={t("right")} />
              {words.map((word) => (
                <th role="columnheader" scope="col" key={word.text}>
                  <bdi lang={language}>{withoutBidiControls(word.text)}</bdi> <small>{percentOf(word)}</small>
                </th>
              ))}
            </tr>
          </thead>
          {batches.slice(0, count).map((batch, place) => (
            <Batch key={place} rows={batch} words={words} language={language} onOpen={onOpen} />
          ))}
        </table>
      </div>
      <p class="note class-key">
        <span>✓ {t("right")}</span> <span>✗ {t("missed")}</span> <span>– {t("classNotAnswered")}</span>
        {marks.map(({ sign, meaning }) => (
          <span key={sign}>
            {sign} {t(meaning)}
          </span>
        ))}
        {words.length < table.words.length && <span>{t("classSomeWords", { most: mostWordsShown })}</span>}
      </p>
    </>
  );
}
