// Each word of a list as new, learning or known, with the player's last misspelling.
import { useState } from "preact/hooks";
import type { Stage } from "../../wasm/js/generated/facts.ts";
import { dateText } from "../languages/interface.ts";
import { t } from "../languages/tools-text.ts";
import type { Playable } from "../model/lists/list.ts";
import { isTestAhead } from "../model/memory/list-words.ts";
import { memoryOf } from "../model/memory/memory.ts";
import { type Progress as ListProgress, progressOn } from "../model/memory/progress.ts";
import { player } from "../model/players/players.ts";
import { Button, IconButton } from "../ui/Button.tsx";
import { Header } from "../ui/Header.tsx";
import { Notice } from "../ui/Notice.tsx";
import { useAsync } from "../ui/use-async.ts";
import { KnownMeter } from "./KnownMeter.tsx";
import "./Progress.css";

/** The words that need work come first. */
const stagesShown: readonly Stage[] = ["learning", "known", "new"];
const stageNames = { new: "stageNew", learning: "stageLearning", known: "stageKnown" } as const;

/** More than any class list has, and few enough to draw at once. */
const rowsAtATime = 500;

function Words({ progress, lang }: { progress: ListProgress; lang: string }) {
  const [most, setMost] = useState(rowsAtATime);
  const rows = stagesShown
    .flatMap((stage) => progress[stage].slice(0, most).map((word) => ({ ...word, stage })))
    .slice(0, most);
  const total = stagesShown.reduce((sum, stage) => sum + progress[stage].length, 0);
  const hasMisspellings = rows.some(({ misspelling }) => misspelling);
  return (
    <>
      <table aria-label={t("progressTitle")}>
        <thead>
          <tr>
            <th scope="col">{t("progressWord")}</th>
            <th scope="col">{t("progressTitle")}</th>
            {hasMisspellings && <th scope="col">{t("lastMisspelling")}</th>}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ word, stage, misspelling }) => (
            <tr key={word}>
              <th scope="row">
                <bdi lang={lang}>{word}</bdi>
              </th>
              <td class="stage-name">
                <span class={`stage-mark is-${stage}`} />
                {t(stageNames[stage])}
              </td>
              {hasMisspellings && (
                <td class="misspelling">
                  <bdi lang={lang}>{misspelling}</bdi>
                </td>
              )}
            </tr>
          ))}
        </tbody>
      </table>
      {rows.length < total && (
        <div class="row">
          <p class="note">{t("wordsShown", { shown: rows.length, total })}</p>
          <Button onClick={() => setMost(most + rowsAtATime)}>{t("showMoreWords")}</Button>
        </div>
      )}
    </>
  );
}

export default function Progress({ list }: { list: Playable }) {
  const { id, name } = player.value;
  const progress = useAsync(async () => progressOn(list, id, await memoryOf(id)), [id, list.changedAt]);
  if (isTestAhead(list, id)) return <Notice title={list.title}>{t("testFirst")}</Notice>;
  const details = [list.title, name, dateText(new Date(), { dateStyle: "long" })].filter(Boolean);
  return (
    <main class="sheet progress">
      <Header title={t("progressTitle")} detail={details.map((text, place) => [place > 0 && " · ", <bdi>{text}</bdi>])}>
        <IconButton icon="print" label={t("print")} onClick={() => print()} />
      </Header>
      {progress ? (
        <section class="card">
          <KnownMeter progress={progress} />
          <p class="note">{t("howWordsGetKnown")}</p>
          <Words progress={progress} lang={list.language} />
        </section>
      ) : (
        <p class="fallback">{t("loading")}</p>
      )}
    </main>
  );
}
