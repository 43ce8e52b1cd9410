// Says what became of the results that were just brought in.
import { t } from "../../languages/tools-text.ts";
import { limits, type Problem, type Receipt as Taken } from "../../model/class/intake.ts";
import { withoutBidiControls } from "../../platform/bidi.ts";
import { namesAreHidden, receipt } from "./state.ts";
import { shownName } from "./wording.ts";

const mostProblemsShown = 30;
const mostNamesShown = 5;

function explain(problem: Problem): string {
  if (problem.reason === "too-much") return t("classTooMuch", { megabytes: limits.megabytes, files: limits.files });
  if (problem.reason === "full") {
    const { results: all, resultsInSheet: results, answersInSheet: answers, wordsInSheet: words } = limits;
    return t("classFull", { all, results, answers, words });
  }
  if (!("line" in problem)) return t(problem.reason === "none" ? "classNoneFound" : "classUnreadable");
  const who = (!namesAreHidden.value && problem.name) || t("classAtLine", { line: problem.line });
  const messages = { damaged: "classDamaged", newer: "classNewer", "too-large": "classTooLarge" } as const;
  return t(messages[problem.reason], { who });
}

/** The name of a result's file holds the pupil's. */
const inWords = (problem: Problem): string =>
  problem.file && !namesAreHidden.value
    ? `${withoutBidiControls(problem.file)}: ${explain(problem)}`
    : explain(problem);

function summary({ added, repeated }: Taken): string {
  const counted = (key: "classAdded" | "classRepeated", results: Taken["added"]): string => {
    const names =
      results.length > mostNamesShown || namesAreHidden.value ? [] : results.map(({ name }) => shownName(name));
    return `${t(key, { n: results.length })}${names.length > 0 ? `: ${[...new Set(names)].join(", ")}` : ""}`;
  };
  return [added.length > 0 && counted("classAdded", added), repeated.length > 0 && counted("classRepeated", repeated)]
    .filter(Boolean)
    .join(" · ");
}

export function Receipt() {
  const taken = receipt.value;
  const problems = typeof taken === "object" ? taken.problems : [];
  return (
    <>
      <p class="banner" role="status">
        {taken === "reading" ? t("loading") : (taken && summary(taken)) || undefined}
      </p>
      <div class="problem" role="alert">
        {problems.slice(0, mostProblemsShown).map((problem, place) => (
          <p key={place}>{inWords(problem)}</p>
        ))}
        {problems.length > mostProblemsShown && <p>{t("andMore", { n: problems.length - mostProblemsShown })}</p>}
      </div>
    </>
  );
}
