// How a pass through a list went.
import type { View } from "../../wasm/js/types.ts";
import { t } from "../languages/tools-text.ts";
import { Button } from "../ui/Button.tsx";
import { Header } from "../ui/Header.tsx";
import type { Match } from "./match.ts";

function praiseFor({ right, missed, words }: View): string {
  if (right + missed === 0) return t("nothingPlayed");
  if (right > 0 && right === words) return t("allRight");
  return t(right >= missed ? "wellPlayed" : "keepGoing");
}

export default function Summary({ match, view }: { match: Match; view: View }) {
  const figures: [label: string, value: number][] = [
    [t("right"), view.right],
    [t("missed"), view.missed],
    match.game === "hangman" ? [t("hints"), view.hints] : [t("levelReached"), view.bestLevel],
  ];
  const hasMissed = view.missed > 0;
  return (
    <main class={`sheet summary ${match.game}`}>
      <Header title={t("results")} detail={[t(match.game), " · ", <bdi>{match.list.title}</bdi>]} />
      <section class="card">
        <h2>{praiseFor(view)}</h2>
        <dl class="figures">
          {figures.map(([label, value]) => (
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
          {hasMissed && (
            <Button primary onClick={() => match.play("practise")}>
              {t("practise")}
            </Button>
          )}
          <Button primary={!hasMissed} onClick={() => match.play("again")}>
            {t("playAgain")}
          </Button>
        </div>
      </section>
    </main>
  );
}
