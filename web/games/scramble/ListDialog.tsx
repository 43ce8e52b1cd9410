// The words that a puzzle may hold.

import { t } from "../../languages/tools-text.ts";
import type { Match } from "../../model/play/match.ts";
import { Dialog } from "../../ui/Dialog.tsx";

const mostShown = 2000;

export default function ListDialog({ match, onClose }: { match: Match; onClose(): void }) {
  const { entries, list, script } = match;
  return (
    <Dialog title={list.title} onClose={onClose}>
      <ol class="word-cloud" {...script}>
        {entries.slice(0, mostShown).map(({ word }) => (
          <li key={word}>{word}</li>
        ))}
      </ol>
      {entries.length > mostShown && <p class="note">{t("andMore", { n: entries.length - mostShown })}</p>}
    </Dialog>
  );
}
