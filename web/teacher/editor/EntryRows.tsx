// The entries of a saved list, each in fields of its own, so that editing never reads them afresh.
import { t } from "../../languages/tools-text.ts";
import type { Entry } from "../../model/lists/list.ts";
import { IconButton } from "../../ui/Button.tsx";
import { Pages } from "./Pages.tsx";

interface Props {
  entries: readonly Entry[];
  language: string;
  onChange(entries: Entry[]): void;
}

export function EntryRows({ entries, language, onChange }: Props) {
  const row = ({ word, clue }: Entry, index: number) => (
    <div class="entry-row">
      <input
        type="text"
        lang={language}
        dir="auto"
        autocapitalize="none"
        aria-label={`${t("word")} ${index + 1}`}
        value={word}
        onInput={(event) => onChange(entries.with(index, { word: event.currentTarget.value, clue }))}
      />
      <input
        type="text"
        dir="auto"
        aria-label={`${t("clue")} ${index + 1}`}
        placeholder={t("clue")}
        value={clue}
        onInput={(event) => onChange(entries.with(index, { word, clue: event.currentTarget.value }))}
      />
      <IconButton
        icon="close"
        label={t("removeWord", { word })}
        onClick={() => onChange(entries.toSpliced(index, 1))}
      />
    </div>
  );
  return <Pages items={entries}>{(page, first) => page.map((entry, place) => row(entry, first + place))}</Pages>;
}
