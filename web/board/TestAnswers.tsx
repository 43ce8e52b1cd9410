// Each word of a test beside what the player wrote.
import { t } from "../languages/tools-text.ts";
import type { Match } from "../model/play/match.ts";
import "./TestAnswers.css";

export function TestAnswers({ match }: { match: Match }) {
  const attempts = match.record();
  if (attempts.length === 0) return null;
  return (
    <table class="test-answers" aria-label={t("yourAnswers")}>
      <thead>
        <tr>
          <td />
          <th scope="col">{t("testWord")}</th>
          <th scope="col">{t("youWrote")}</th>
        </tr>
      </thead>
      <tbody>
        {attempts.map(({ word, typed, isRight }) => (
          <tr key={word} class={isRight ? "" : "to-learn"}>
            <td>
              <span role="img" aria-label={t(isRight ? "wasRight" : "toLearn")}>
                {isRight ? "✓" : "○"}
              </span>
            </td>
            <th scope="row">
              <bdi {...match.script}>{word}</bdi>
            </th>
            <td>
              <bdi {...match.script}>{typed || "–"}</bdi>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
