// Says which of the teacher's changes no longer apply, because their rows have gone from the text.
import { interfaceLanguage } from "../../languages/interface.ts";
import { t } from "../../languages/tools-text.ts";
import type { Readings } from "../../preview/readings.ts";
import { IconButton } from "../../ui/Button.tsx";
import { shortened } from "../../ui/left-out.ts";
import { forgetLapsed } from "./changes.ts";
import type { Editing } from "./editing.ts";

const mostNamed = 5;

export function Lapsed({ readings, editing }: { readings: Readings; editing: Editing }) {
  return (
    <div role="status">
      {readings.map(([part, { lapsed }]) => {
        const { edits, removed, kept } = editing.changes[part];
        const remembered = new Set([...Object.keys(edits ?? {}), ...(removed ?? []), ...(kept ?? [])]);
        const texts = [...new Set(lapsed.filter(({ id }) => remembered.has(id)).map(({ text }) => shortened(text)))];
        if (texts.length === 0) return null;
        const named = new Intl.ListFormat(interfaceLanguage.value.tag, { type: "unit" }).format(
          texts.slice(0, mostNamed),
        );
        return (
          <div class="banner" key={part}>
            <p>
              {t("changesLapsed", { rows: named })}{" "}
              {texts.length > mostNamed && t("andMore", { n: texts.length - mostNamed })}
            </p>
            <IconButton icon="close" label={t("close")} onClick={() => editing.revise(part, forgetLapsed(lapsed))} />
          </div>
        );
      })}
    </div>
  );
}
