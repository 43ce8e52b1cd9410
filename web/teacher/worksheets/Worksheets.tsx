// Worksheets from a list: a few choices, and the pages as they will print.
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Exercise, SheetKind } from "../../../wasm/js/types.ts";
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
import { Paper } from "./Paper.tsx";
import { inPages } from "./pages.ts";
import "./Worksheets.css";

const mostWords = 40;
const mostVersions = 6;

/** A week's spellings go on the sheet whole. A longer list gives a dozen. */
const usualCount = (listSize: number): number => (listSize > 20 ? 12 : listSize);

export default function Worksheets({ list }: { list: Playable }) {
  const [kind, setKind] = useState<SheetKind>("scrambles");
  const [title, setTitle] = useState(list.title);
  const [chosenCount, setCount] = useState<number>();
  const [versions, setVersions] = useState(2);
  const [hasClues, setClues] = useState(true);
  const [hasBank, setBank] = useState(true);
  const [seed, setSeed] = useState(randomSeed);
  const [frame, room] = useSize<HTMLElement>("next-frame");
  const [pile, pages] = useSize<HTMLDivElement>("next-frame");

  const source = useAsync(async (signal) => {
    const entries = await list.entries();
    const data = await languageDataFor(list, entries, true);
    let size = entries.length;
    const prepared = await prepareList(entries, list.language, { data, signal, onLeftOut: () => size-- });
    return { prepared, size, script: scriptOf(list.language, prepared) };
  }, []);
  useLayoutEffect(() => () => source?.prepared.free(), [source]);

  const size = source?.size ?? 0;
  const count = chosenCount ?? usualCount(size);
  const sheets = useAsync(
    async (signal) => {
      const made: Exercise[][] = [];
      while (source && made.length < versions && !signal.aborted) {
        made.push(source.prepared.makeWorksheet(kind, count, (seed + made.length) >>> 0));
        await pause();
      }
      return made;
    },
    [source, kind, count, versions, seed],
  );

  const paged = useMemo(() => sheets?.map((sheet) => inPages(sheet, hasClues)), [sheets, hasClues]);
  const scale = room.width / pages.width || 1;
  return (
    <main class="sheet wide worksheets">
      <Header title={t("worksheets")} detail={<bdi>{list.title}</bdi>} />
      <div class="card">
        <Choice<SheetKind>
          label={t("puzzle")}
          value={kind}
          options={[
            ["scrambles", t("scramble")],
            ["missing-letters", t("missingLetters")],
          ]}
          onChange={setKind}
        />
        <TextField label={t("title")} value={title} onChange={setTitle} />
        <Select<number>
          label={t("words")}
          value={count}
          options={numbers(1, Math.min(size, mostWords))}
          onChange={setCount}
        />
        <Select<number>
          label={t("versions")}
          value={versions}
          options={numbers(1, mostVersions)}
          onChange={setVersions}
        />
        <Switch label={t("showClues")} value={hasClues} onChange={setClues} />
        <Switch label={t("wordBank")} value={hasBank} onChange={setBank} />
        <div class="buttons">
          <Button primary icon="print" unavailable={!sheets?.length} onClick={() => sheets?.length && print()}>
            {t("print")}
          </Button>
          <Button repeats icon="shuffle" onClick={() => setSeed(randomSeed())}>
            {t("shuffle")}
          </Button>
        </div>
        <p class="note" role="status">
          {t(sheets?.length ? "paperNote" : "loading")}
        </p>
      </div>
      <section ref={frame} aria-label={t("preview")} style={{ "--scale": scale, "--height": `${pages.height}px` }}>
        <div class="papers" ref={pile}>
          {source &&
            [false, true].map((isKey) =>
              paged?.map((sheet, index) =>
                sheet.map((page) => (
                  <Paper
                    {...{ ...page, title, isKey }}
                    script={source.script}
                    version={paged.length > 1 ? t("version", { n: index + 1 }) : ""}
                    hasClues={hasClues && !isKey}
                    hasBank={hasBank && !isKey}
                  />
                )),
              ),
            )}
        </div>
      </section>
    </main>
  );
}
