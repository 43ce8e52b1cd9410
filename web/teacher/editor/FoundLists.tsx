// The lists in a backup or a class page, before they are added.

import { t } from "../../languages/tools-text.ts";
import { restorePeople } from "../../model/library/backup.ts";
import { restoreList } from "../../model/library/changes.ts";
import { goTo } from "../../platform/router.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import type { Attachment } from "./use-attachment.ts";

export function FoundLists({ name, lists = [], people, onClose }: Attachment & { onClose(): void }) {
  const addAll = async (): Promise<void> => {
    onClose();
    for (const list of lists) await restoreList(list);
    if (people) await restorePeople(people);
    goTo("lists");
  };
  return (
    <Dialog title={name} onClose={onClose}>
      <div class="stack">
        <ul class="stack">
          {lists.map(({ title, entries }) => (
            <li class="banner">
              <bdi>{title}</bdi> <small>{t("wordCount", { n: entries.length })}</small>
            </li>
          ))}
          {!!people?.estates.length && <li class="banner">{t("playerCount", { n: people.estates.length })}</li>}
        </ul>
        <p class="note">{t("restoreNote")}</p>
        <Button primary onClick={addAll}>
          {t("addLists")}
        </Button>
      </div>
    </Dialog>
  );
}
