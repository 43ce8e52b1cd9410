// The question mark beside whatever the rules could only guess.
import { t } from "../../languages/tools-text.ts";

export const UnsureMark = () => (
  <span class="unsure-mark" role="img" aria-label={t("checkRow")} title={t("checkRow")} />
);
