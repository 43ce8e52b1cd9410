// How a set, or a whole pass through a list, went.
import { wordsInSet } from "../../wasm/js/generated/facts.ts";
import type { Move, View } from "../../wasm/js/types.ts";
import { dateText } from "../languages/interface.ts";
import { t } from "../languages/tools-text.ts";
import { Button } from "../ui/Button.tsx";
import { Header } from "../ui/Header.tsx";
import type { GameProps } from "./game.ts";
import { HandInCard } from "./hand-in/HandInCard.tsx";
import { useName } from "./hand-in/NameField.tsx";
import { figuresOf } from "./report.ts";
import { SummaryActions } from "./SummaryActions.tsx";
import { TestAnswers } from "./TestAnswers.tsx";
import "./Summary.css";

function praiseFor({ right, missed, words }: View): string {
  if (right + missed === 0) return t("nothingPlayed");
  if (right > 0 && right === words) return t("allRight");
  return t(right >= missed ? "wellPlayed" : "keepGoing");
}

const moreLabel = (n: number): string => (n === wordsInSet ? t("tenMore") : t("lastWords", { n }));

/** The first is the one to suggest. Play again is held back where it would discard a set or a test with words to come. */
function WaysOn({ match, view }: Pick<GameProps, "match" | "view">) {
  const { wordsInNextSet, canResume, isTest } = view;
  const ways: [Move, string | false][] = [
    ["more", wordsInNextSet > 0 && moreLabel(wordsInNextSet)],
    ["practise", view.canPractise && t("practise")],
    ["resume", canResume && t("carryOn")],
    ["again", wordsInNextSet === 0 && !(isTest && canResume) && t("playAgain")],
  ];
  return (
    <div class="buttons">
      {ways
        .filter(([, label]) => label)
        .map(([move, label], place) => (
          <Button
            key={move}
            primary={place === 0}
            icon={move === "practise" || move === "again" ? "undo" : "next"}
            onClick={() => match.play(move)}
          >
            {label}
          </Button>
        ))}
    </div>
  );
}

export default function Summary({ game, match, view }: GameProps) {
  const date = dateText(new Date(match.playedAt), { dateStyle: "long" });
  const hasMissed = view.missed > 0 && !view.isTest;
  const naming = useName();
  const handIn = match.list.lesson && <HandInCard match={match} view={view} naming={naming} />;
  // A finished test lists every answer, which would push Hand in out of sight.
  const handsInFirst = view.isTest && !view.canResume;
  return (
    <main class={`sheet summary ${match.game}`}>
      <Header title={t("results")} detail={[game.title(match.list), " · ", <bdi>{match.list.title}</bdi>]} />
      {handsInFirst && handIn}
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
        {view.isTest && <TestAnswers match={match} />}
        {hasMissed && <h3>{t("missedWords")}</h3>}
        {hasMissed && (
          <ul class="word-cloud" {...match.script}>
            {view.missedWords.map(({ text }) => (
              <li key={text}>{text}</li>
            ))}
          </ul>
        )}
        <WaysOn match={match} view={view} />
      </section>
      {!handsInFirst && handIn}
      <SummaryActions game={game} match={match} name={naming.name} />
    </main>
  );
}
