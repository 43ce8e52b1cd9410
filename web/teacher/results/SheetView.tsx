// One game of one handout: its grid, who is missing, its words, and what can be done with it.
import { useMemo, useState } from "preact/hooks";
import type { Counted } from "../../../wasm/js/generated/facts.ts";
import type { Bindings } from "../../../wasm/js/types.ts";
import { games } from "../../games/games.ts";
import { interfaceLanguage } from "../../languages/interface.ts";
import { t } from "../../languages/tools-text.ts";
import { type Sheet, tableOf } from "../../model/class/sheets.ts";
import type { Collected } from "../../model/class/store.ts";
import type { Result } from "../../model/results/result.ts";
import { download, isoDate } from "../../platform/download.ts";
import { Button } from "../../ui/Button.tsx";
import { Choice } from "../../ui/fields.tsx";
import { Switch } from "../../ui/Switch.tsx";
import { tableToCsv } from "./csv.ts";
import { Grid } from "./Grid.tsx";
import { PupilDialog } from "./PupilDialog.tsx";
import { Register } from "./Register.tsx";
import { hideNames, namesAreHidden } from "./state.ts";
import { Words } from "./Words.tsx";
import { detailOf, rowsOf, shownName, titleOf } from "./wording.ts";

interface Props {
  engine: Bindings;
  sheet: Sheet;
  notes: Collected["notes"];
  onDelete(results: readonly Result[], pupil?: string): void;
}

const countings = { first: "classFirst", latest: "classLatest", best: "classBest" } as const;

export function SheetView({ engine, sheet, notes, onDelete }: Props) {
  const [counted, setCounted] = useState<Counted>("first");
  const [openId, setOpenId] = useState<string>();
  const areHidden = namesAreHidden.value;
  const { guessesLetters } = games[sheet.latest.game];
  const table = useMemo(
    () => tableOf(engine, sheet, notes, { counted, guessesLetters }),
    [engine, sheet, notes, counted],
  );
  const rows = useMemo(() => rowsOf(table.pupils, areHidden), [table, areHidden, interfaceLanguage.value]);
  const open = table.pupils.find(({ id }) => id === openId);
  const hasRepeats = sheet.results.length > rows.length;

  const saveCsv = (): void => {
    const name = `${titleOf(sheet)} ${t("classResults")} ${isoDate(new Date(sheet.latest.finishedAt))}`;
    download(name, "csv", tableToCsv(table, rows, areHidden ? [] : table.missing));
  };

  return (
    <>
      <div class="title-row">
        <div>
          <h2 dir="auto">{titleOf(sheet)}</h2>
          <p class="note">
            {detailOf(sheet)} · {t("classPupils", { n: rows.length })} · {t("wordCount", { n: table.words.length })}
            {hasRepeats && <span class="paper-only">{` · ${t("classAttempt")}: ${t(countings[counted])}`}</span>}
          </p>
        </div>
        <div class="sheet-tools screen-only">
          {hasRepeats && (
            <Choice<Counted>
              label={t("classAttempt")}
              value={counted}
              options={Object.entries(countings).map(([value, key]) => [value as Counted, t(key)])}
              onChange={setCounted}
            />
          )}
          <Switch label={t("classHideNames")} value={areHidden} onChange={hideNames} />
        </div>
      </div>
      <Grid table={table} rows={rows} onOpen={areHidden ? undefined : setOpenId} />
      {!areHidden && <p class="note screen-only">{t("classNameHint")}</p>}
      <Register table={table} />
      <Words table={table} />
      <div class="buttons screen-only">
        <Button icon="print" onClick={() => print()}>
          {t("print")}
        </Button>
        <Button icon="download" onClick={saveCsv}>
          {t("exportCsv")}
        </Button>
        <Button onClick={() => onDelete(sheet.results)}>{t("classDeleteSheet")}</Button>
      </div>
      {open && (
        <PupilDialog
          table={table}
          rows={rows}
          pupil={open}
          onDelete={() => onDelete(open.results, shownName(open.name))}
          onClose={() => setOpenId(undefined)}
        />
      )}
    </>
  );
}
