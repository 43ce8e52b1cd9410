// A page of a worksheet or of its answer key.
import type { Exercise, SheetKind } from "../../../wasm/js/types.ts";
import { spellOut, wordsOf } from "../../board/tiles.ts";
import { t } from "../../languages/tools-text.ts";
import { directionOf, type Script } from "../../model/lists/list.ts";
import { isPicture } from "../../model/lists/picture.ts";

/** What the pages of one sheet have in common. */
export interface Sheet {
  kind: SheetKind | "dictation";
  title: string;
  version: string;
  script: Script;
  isKey: boolean;
  hasClues: boolean;
  hasBank: boolean;
}

export interface Page extends Sheet {
  firstNumber: number;
  exercises: readonly Exercise[];
  /** The most that a tile may take, in millimetres. */
  tileSize: number;
}

/** The millimetres that Worksheets.css leaves for tiles beside the answer's line, with a clue and without. */
const tileRoom = (hasClues: boolean): number => (hasClues ? 84 : 116);

type RowProps = Pick<Sheet, "isKey" | "hasClues"> & { exercise: Exercise; number: number };

function PuzzleRow({ exercise, number, isKey, hasClues }: RowProps) {
  const { tiles, layout, answers } = exercise;
  const clue = hasClues ? exercise.clue : "";
  // Beside a long word, or if it is long itself, a clue would be squeezed into a tall column.
  const isClueBelow = clue.length > 40 || tiles.length > 13;
  return (
    <li>
      <b>{number}</b>
      <div role="img" dir={directionOf(layout.isRightToLeft)} aria-label={spellOut(tiles)}>
        {wordsOf(tiles, layout).map((word) => (
          <span>
            {word.map(({ kind, text }) => (
              <span class={`tile ${kind}`}>{kind === "struck" ? "?" : text}</span>
            ))}
          </span>
        ))}
      </div>
      {isPicture(clue) && <span class="drawing">{clue}</span>}
      <small class={isClueBelow ? "below" : undefined}>{clue && !isPicture(clue) && <bdi>{clue}</bdi>}</small>
      <span
        class={tiles.length > 14 ? "rule below" : "rule"}
        style={{ flexBasis: `${Math.max(50, tiles.length * 3.5)}mm` }}
      >
        {isKey && answers.join(" / ")}
      </span>
    </li>
  );
}

/** Where a word has no sentence, its clue still tells the class which of two like-sounding words is meant. */
function DictatedRow({ exercise: { answers, sentence, clue }, number, isKey }: RowProps) {
  return (
    <li class="dictated">
      <b>{number}</b>
      {isKey && <strong>{answers[0]}</strong>}
      <span class={isKey ? undefined : "rule"}>{isKey && <bdi>{sentence || clue}</bdi>}</span>
    </li>
  );
}

export function Paper(page: Page) {
  const { kind, title, version, firstNumber, exercises, script, isKey, hasClues, hasBank, tileSize } = page;
  const isDictation = kind === "dictation";
  const Row = isDictation ? DictatedRow : PuzzleRow;
  const longest = Math.max(...exercises.map(({ tiles }) => tiles.length));
  const largest = isDictation
    ? tileSize
    : Math.max(7, tileRoom(hasClues && exercises.some(({ clue }) => clue)) / longest);
  const hasStruck = exercises.some(({ tiles }) => tiles.some((tile) => tile.kind === "struck"));
  const bank = exercises.map(({ answers }) => answers[0]).sort(new Intl.Collator(script.lang).compare);
  return (
    <article class="paper" style={{ "--cell": `${Math.min(tileSize, largest)}mm` }}>
      <header>
        <h2>
          {isKey && `${t(isDictation ? "toReadOut" : "answerKey")}: `}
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
            {t(isDictation ? "dictationTask" : kind === "scrambles" ? "scrambleTask" : "missingTask")}{" "}
            {hasStruck && t("struckTask")}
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
