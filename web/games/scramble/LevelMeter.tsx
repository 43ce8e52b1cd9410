// The level, as a staircase, and the run toward the next one.
import type { View } from "../../../wasm/js/types.ts";
import { t } from "../../languages/play-text.ts";
import "./LevelMeter.css";

const mostSteps = 6;

function outlook({ run, level, highestLevel }: View): string {
  if (run < 0 && level > 0) return t("runDown");
  if (level === highestLevel) return t("topLevel");
  return t(run > 0 ? "runUp" : "runNone");
}

export function LevelMeter({ view }: { view: View }) {
  const { level, run, highestLevel } = view;
  const count = Math.min(mostSteps, highestLevel + 1);
  const lowest = Math.max(0, Math.min(level - 3, highestLevel + 1 - count));
  const steps = Array.from({ length: count }, (_, step) => lowest + step);
  const stateOf = (step: number): string => {
    if (step > level) return step === level + 1 && run > 0 ? "half" : "";
    return step === level && level > 0 && run < 0 ? "half" : "reached";
  };
  return (
    <div class="level">
      <div class="stairs" aria-hidden="true">
        {steps.map((step, place) => (
          <span key={step} class={stateOf(step)} style={{ "--place": place }} />
        ))}
      </div>
      <p>
        <strong key={level}>{t("level", { n: level })}</strong> <small>{outlook(view)}</small>
      </p>
    </div>
  );
}
