// Copying, printing and saving a summary.
import { dateText } from "../languages/interface.ts";
import { t } from "../languages/tools-text.ts";
import { toCsv } from "../model/lists/csv.ts";
import { download, isoDate } from "../platform/download.ts";
import { Button } from "../ui/Button.tsx";
import { CopyButton } from "../ui/CopyButton.tsx";
import type { GameProps } from "./game.ts";
import { reportOf } from "./report.ts";
import "./SummaryActions.css";

export function SummaryActions({ game, match, name }: Pick<GameProps, "game" | "match"> & { name: string }) {
  const day = new Date(match.playedAt);
  const lines = reportOf(game, match, name, dateText(day, { dateStyle: "long" })).flatMap(([label, value]) =>
    value === "" ? [] : `${label}: ${value}`,
  );
  const saveCsv = (): void => {
    const facts = reportOf(game, match, name, isoDate(day));
    const rows = [facts.map(([label]) => label), facts.map(([, value]) => value)];
    download(`${name} ${match.list.title} ${isoDate(day)}`, "csv", toCsv(rows));
  };
  return (
    <>
      <div class="buttons summary-tools">
        <CopyButton label={t("copy")} text={lines.join("\n")} />
        <Button icon="print" onClick={() => print()}>
          {t("print")}
        </Button>
        <Button icon="download" onClick={saveCsv}>
          {t("saveCsv")}
        </Button>
      </div>
      <section class="printed-report">
        <h2>{t("results")}</h2>
        {lines.map((line) => (
          <p>{line}</p>
        ))}
      </section>
    </>
  );
}
