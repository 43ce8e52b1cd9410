// A page of a worksheet or of its answer key, with tiles as large as it allows.
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Exercise, TileView } from "../../../wasm/js/types.ts";
import { spellOut, wordsOf } from "../../board/tiles.ts";
import { t } from "../../languages/tools-text.ts";
import { directionOf, type Script } from "../../model/lists/list.ts";
import { isAnswerBelow, isClueBelow, type Page } from "./pages.ts";

interface Props extends Page {
  title: string;
  version: string;
  script: Script;
  isKey: boolean;
  hasClues: boolean;
  hasBank: boolean;
}

/** In millimetres. The last is for phrases or clues so long that they run over whatever the size. */
const tileSizes = [11, 10, 9, 8, 7, 6, 7];

/** The millimetres that worksheets.css leaves for tiles beside the answer's line, with a clue and without. */
const tileRoom = (hasClues: boolean): number => (hasClues ? 84 : 116);

type RowProps = Pick<Props, "isKey" | "hasClues"> & { exercise: Exercise; number: number };

function Row({ exercise, number, isKey, hasClues }: RowProps) {
  const { tiles, layout, clue, answers } = exercise;
  const dir = directionOf(layout.isRightToLeft);
  return (
    <li>
      <b>{number}</b>
      <div role="img" dir={dir} aria-label={spellOut(tiles)}>
        {wordsOf(tiles, layout).map((word) => (
          <span>
            {word.map(({ kind, text }) => (
              <span class={`tile ${kind}`}>{kind === "struck" ? "?" : text}</span>
            ))}
          </span>
        ))}
      </div>
      <small class={isClueBelow(exercise) ? "below" : undefined}>{hasClues && clue && <bdi>{clue}</bdi>}</small>
      <span
        class={isAnswerBelow(exercise) ? "rule below" : "rule"}
        style={{ flexBasis: `${Math.max(50, tiles.length * 3.5)}mm` }}
      >
        {isKey && answers.join(" / ")}
      </span>
    </li>
  );
}

export function Paper({ title, version, firstNumber, exercises, script, isKey, hasClues, hasBank }: Props) {
  const paper = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const longest = Math.max(...exercises.map(({ tiles }) => tiles.length));
    const largest = Math.max(7, tileRoom(hasClues && exercises.some(({ clue }) => clue)) / longest);
    const box = paper.current as HTMLElement;
    for (const size of tileSizes) {
      box.style.setProperty("--cell", `${Math.min(size, largest)}mm`);
      const { height, minHeight } = getComputedStyle(box);
      if (Number.parseFloat(height) <= Number.parseFloat(minHeight) + 1) break;
    }
  }, [title, exercises, hasClues, hasBank]);

  const has = (wanted: TileView["kind"]) => exercises.some(({ tiles }) => tiles.some(({ kind }) => kind === wanted));
  const bank = exercises.map(({ answers }) => answers[0]).sort(new Intl.Collator(script.lang).compare);
  return (
    <article class="paper" ref={paper}>
      <header>
        <h2>
          {isKey && `${t("answerKey")}: `}
          <bdi>{title}</bdi>
        </h2>
        {version}
      </header>
      {!isKey && (
        <>
          <p class="pupil">
            {t("name")}
            <span class="rule" />
            {t("date")}
            <span class="rule" />
          </p>
          <p>
            {t(has("hidden") ? "missingTask" : "scrambleTask")} {has("struck") && t("struckTask")}
          </p>
        </>
      )}
      {hasBank && (
        <fieldset>
          <legend>{t("wordBank")}</legend>
          <div {...script}>
            {bank.map((word) => (
              <bdi>{word}</bdi>
            ))}
          </div>
        </fieldset>
      )}
      <ol {...script}>
        {exercises.map((exercise, index) => (
          <Row {...{ exercise, isKey, hasClues }} number={firstNumber + index} />
        ))}
      </ol>
    </article>
  );
}
