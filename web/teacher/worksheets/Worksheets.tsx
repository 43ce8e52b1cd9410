// Worksheets from a list: a few choices, and the pages as they will print.
import { useLayoutEffect } from "preact/hooks";
import { maxVersions } from "../../../wasm/js/generated/facts.ts";
import { t } from "../../languages/tools-text.ts";
import { languageDataFor } from "../../model/lists/language-data.ts";
import { type Playable, scriptOf } from "../../model/lists/list.ts";
import { prepareList } from "../../model/lists/prepare.ts";
import { randomSeed } from "../../platform/random.ts";
import { pause } from "../../platform/slices.ts";
import { Button } from "../../ui/Button.tsx";
import { Choice, numbers, Select, TextField } from "../../ui/fields.tsx";
import { Header } from "../../ui/Header.tsx";
import { Switch } from "../../ui/Switch.tsx";
import { useAsync } from "../../ui/use-async.ts";
import { useSize } from "../../ui/use-size.ts";
import { type Page, Paper, type Sheet } from "./Paper.tsx";
import { inPages } from "./pages.tsx";
import { mostWords, useChoices } from "./use-choices.ts";
import "./Worksheets.css";

/** A week's spellings go on the sheet whole. A longer list gives a dozen. */
const usualCount = (listSize: number): number => (listSize > 20 ? 12 : listSize);

export default function Worksheets({ list }: { list: Playable }) {
  const [choices, change] = useChoices(list.id);
  const { kind, seed, clues, bank, title = list.title } = choices;
  const [frame, room] = useSize<HTMLElement>("next-frame");
  const [pile, pileSize] = useSize<HTMLDivElement>("next-frame");

  const source = useAsync(async (signal) => {
    const entries = await list.entries();
    const data = await languageDataFor(list, entries, true);
    let size = entries.length;
    const prepared = await prepareList(entries, list.language, { data, signal, onLeftOut: () => size-- });
    return { prepared, size, script: scriptOf(list.language, prepared) };
  }, []);
  useLayoutEffect(() => () => source?.prepared.free(), [source]);

  const size = source?.size ?? 0;
  const count = Math.min(size, choices.words || usualCount(size));
  const hasPuzzles = kind !== "dictation";
  // The whole class hears the same words in the same order.
  const versions = hasPuzzles ? choices.versions : 1;
  const pages = useAsync(
    async (signal) => {
      const sheets: Page[] = [];
      const keys: Page[] = [];
      for (let version = 0; source && version < versions && !signal.aborted; version++) {
        // A dictation takes the words of missing letters, which come in no order of length.
        const exercises = source.prepared.makeWorksheet(hasPuzzles ? kind : "missing-letters", count, seed, version);
        const name = versions > 1 ? t("version", { n: version + 1 }) : "";
        const sheet = { kind, title, version: name, script: source.script };
        const [hasClues, hasBank] = [hasPuzzles && clues, hasPuzzles && bank];
        sheets.push(...inPages({ ...sheet, isKey: false, hasClues, hasBank }, exercises));
        keys.push(...inPages({ ...sheet, isKey: true, hasClues: false, hasBank: false }, exercises));
        await pause();
      }
      return [...sheets, ...keys];
    },
    [source, choices],
  );

  const scale = room.width / pileSize.width || 1;
  return (
    <main class="sheet wide worksheets">
      <Header title={t("worksheets")} detail={<bdi>{list.title}</bdi>} />
      <div class="card">
        <Choice<Sheet["kind"]>
          label={t("puzzle")}
          value={kind}
          options={[
            ["scrambles", t("scramble")],
            ["missing-letters", t("missingLetters")],
            ["dictation", t("dictation")],
          ]}
          onChange={(kind) => change({ kind })}
        />
        <TextField label={t("title")} value={title} onChange={(title) => change({ title })} />
        <Select<number>
          label={t("words")}
          value={count}
          options={numbers(1, Math.min(size, mostWords))}
          onChange={(words) => change({ words })}
        />
        {hasPuzzles && (
          <>
            <Select<number>
              label={t("versions")}
              value={versions}
              options={numbers(1, maxVersions)}
              onChange={(versions) => change({ versions })}
            />
            <Switch label={t("showClues")} value={clues} onChange={(clues) => change({ clues })} />
            <Switch label={t("wordBank")} value={bank} onChange={(bank) => change({ bank })} />
          </>
        )}
        <div class="buttons">
          <Button primary icon="print" unavailable={!pages?.length} onClick={() => pages?.length && print()}>
            {t("print")}
          </Button>
          <Button repeats icon="shuffle" onClick={() => change({ seed: randomSeed() })}>
            {t("shuffle")}
          </Button>
        </div>
        <p class="note" role="status">
          {t(pages?.length ? "paperNote" : "loading")}
        </p>
      </div>
      <section ref={frame} aria-label={t("preview")} style={{ "--scale": scale, "--height": `${pileSize.height}px` }}>
        <div class="papers" ref={pile}>
          {pages?.map((page) => (
            <Paper {...page} />
          ))}
        </div>
      </section>
    </main>
  );
}
