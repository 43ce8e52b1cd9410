// How a pass through a list went.
import { useState } from "preact/hooks";
import type { View } from "../../wasm/js/types.ts";
import { dateText } from "../languages/interface.ts";
import { t } from "../languages/tools-text.ts";
import { toCsv } from "../model/lists/csv.ts";
import { download, isoDate } from "../platform/download.ts";
import { Button } from "../ui/Button.tsx";
import { CopyButton } from "../ui/CopyButton.tsx";
import { TextField } from "../ui/fields.tsx";
import { Header } from "../ui/Header.tsx";
import type { GameProps } from "./game.ts";
import { figuresOf, reportOf } from "./report.ts";
import "./Summary.css";

function praiseFor({ right, missed, words }: View): string {
  if (right + missed === 0) return t("nothingPlayed");
  if (right > 0 && right === words) return t("allRight");
  return t(right >= missed ? "wellPlayed" : "keepGoing");
}

export default function Summary({ game, match, view }: GameProps) {
  const [name, setName] = useState("");
  const day = new Date(match.playedAt);
  const date = dateText(day, { dateStyle: "long" });
  const asText = reportOf(game, match, name, date).flatMap(([label, value]) =>
    value === "" ? [] : `${label}: ${value}`,
  );
  const saveCsv = (): void => {
    const facts = reportOf(game, match, name, isoDate(day));
    const rows = [facts.map(([label]) => label), facts.map(([, value]) => value)];
    download(`${name} ${match.list.title} ${isoDate(day)}`, "csv", toCsv(rows));
  };
  const hasMissed = view.missed > 0;
  return (
    <main class={`sheet summary ${match.game}`}>
      <Header title={t("results")} detail={[game.title(match.list), " · ", <bdi>{match.list.title}</bdi>]} />
      <section class="card outcome">
        <h2>{praiseFor(view)}</h2>
        <p class="note">{date}</p>
        <dl class="figures">
          {figuresOf(game, view).map(([label, value]) => (
            <div key={label}>
              <dt>{label}</dt>
              <dd class="tile">{value}</dd>
            </div>
          ))}
        </dl>
        {hasMissed && <h3>{t("missedWords")}</h3>}
        {hasMissed && (
          <ul class="word-cloud" {...match.script}>
            {view.missedWords.map(({ text }) => (
              <li key={text}>{text}</li>
            ))}
          </ul>
        )}
        <div class="buttons">
          {view.canPractise && (
            <Button primary onClick={() => match.play("practise")}>
              {t("practise")}
            </Button>
          )}
          {view.canResume && (
            <Button primary={!view.canPractise} onClick={() => match.play("resume")}>
              {t("carryOn")}
            </Button>
          )}
          <Button primary={!view.canPractise && !view.canResume} onClick={() => match.play("again")}>
            {t("playAgain")}
          </Button>
        </div>
      </section>
      <section class="card hand-in">
        <h2>{t("forTeacher")}</h2>
        {view.isPractice && <p>{t("firstTry", view.result)}</p>}
        <TextField label={t("name")} placeholder={t("optional")} value={name} onChange={setName} />
        <div class="buttons">
          <CopyButton label={t("copy")} text={asText.join("\n")} />
          <Button icon="print" onClick={() => print()}>
            {t("print")}
          </Button>
          <Button icon="download" onClick={saveCsv}>
            {t("saveCsv")}
          </Button>
        </div>
      </section>
      <section class="printed-report">
        <h2>{t("results")}</h2>
        {asText.map((line) => (
          <p>{line}</p>
        ))}
      </section>
    </main>
  );
}
