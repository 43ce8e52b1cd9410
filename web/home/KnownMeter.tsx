// How much of a list is known, in words and as a bar.
import { t } from "../languages/tools-text.ts";
import type { Progress } from "../model/memory/progress.ts";
import "./KnownMeter.css";

export function KnownMeter({ progress }: { progress: Progress }) {
  const [known, learning] = [progress.known.length, progress.learning.length];
  const total = known + learning + progress.new.length;
  const share = (count: number) => ({ width: `${(100 * count) / total}%` });
  return (
    <span class="known-meter">
      <span>
        <strong>{t("knownOf", { known, total })}</strong>{" "}
        {learning > 0 && <small>{t("learningCount", { learning })}</small>}
      </span>
      <span class="known-bar" aria-hidden="true">
        <span class="is-known" style={share(known)} />
        <span class="is-learning" style={share(learning)} />
      </span>
    </span>
  );
}
