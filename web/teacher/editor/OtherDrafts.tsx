// Offers the drafts that other tabs, open or closed, have left unsaved.
import { dateText } from "../../languages/interface.ts";
import { t } from "../../languages/tools-text.ts";
import type { StoredDraft } from "../../model/library/drafts.ts";
import { Button } from "../../ui/Button.tsx";
import { shortened } from "../../ui/left-out.ts";
import type { Draft } from "./draft.ts";

const dayAndTime = { day: "numeric", month: "long", hour: "numeric", minute: "2-digit" } as const;

export function OtherDrafts({
  drafts,
  onOpen,
}: {
  drafts: StoredDraft<Draft>[];
  onOpen(draft: StoredDraft<Draft>): void;
}) {
  return drafts.map((stored) => {
    const { title, file, text } = stored.draft;
    const name = title || file?.name || text.trim().replace(/\s+/g, " ");
    if (!name) return null;
    return (
      <div class="banner" key={stored.key}>
        <p>
          {t("otherDraft", { name: shortened(name) })}{" "}
          {stored.writtenAt > 0 && <small>{dateText(new Date(stored.writtenAt), dayAndTime)}</small>}
        </p>
        <Button onClick={() => onOpen(stored)}>{t("openDraft")}</Button>
      </div>
    );
  });
}
