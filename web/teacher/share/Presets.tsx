// The three presets, as radio buttons that look like cards.
import { useId } from "preact/hooks";
import { t } from "../../languages/tools-text.ts";
import type { Choices } from "../../model/handout/lesson.ts";
import { isAltered, presetNames, presetOf, presets } from "../../model/handout/presets.ts";
import "../../ui/tile.css";
import "./Presets.css";

const cards = {
  "early-years": { name: "presetEarlyYears", line: "presetEarlyYearsLine", tiles: "abc" },
  practice: { name: "presetPractice", line: "presetPracticeLine", tiles: "A C" },
  test: { name: "presetTest", line: "presetTestLine", tiles: "   " },
} as const;

export function Presets({ choices, onChange }: { choices: Choices; onChange(choices: Choices): void }) {
  const id = useId();
  return (
    <div class="presets" role="radiogroup" aria-label={t("whatFor")}>
      {presetNames.map((preset) => {
        const { name, line, tiles } = cards[preset];
        const isChosen = preset === presetOf(choices);
        return (
          <label key={preset} class={isChosen ? "preset chosen" : "preset"}>
            <input
              type="radio"
              name={id}
              checked={isChosen}
              aria-labelledby={`${id}-${name}`}
              aria-describedby={`${id}-${line}`}
              onChange={() => onChange(presets[preset])}
            />
            <b id={`${id}-${name}`}>{t(name)}</b>
            <span class="preset-tiles" aria-hidden="true" dir="ltr">
              {[...tiles].map((letter) => (
                <span class={letter === " " ? "tile hidden" : "tile"}>{letter}</span>
              ))}
            </span>
            <small id={`${id}-${line}`}>
              {isChosen && isAltered(choices) ? <mark>{t("presetAltered")}</mark> : t(line)}
            </small>
          </label>
        );
      })}
    </div>
  );
}
