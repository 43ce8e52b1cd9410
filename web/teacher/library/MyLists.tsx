// Looking after lists: edit, duplicate, export, delete, back up and restore.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../languages/tools-text.ts";
import { bringFiles } from "../../model/drop.ts";
import { downloadBackup } from "../../model/library/backup.ts";
import { saveList } from "../../model/library/changes.ts";
import { type Deletion, deleteList, forgetStrayGames, undoDeletion } from "../../model/library/deletion.ts";
import { library } from "../../model/library/library.ts";
import type { ListRecord } from "../../model/library/record.ts";
import { listToCsv } from "../../model/lists/csv.ts";
import { isOpen } from "../../model/lists/list.ts";
import { withoutBidiControls } from "../../platform/bidi.ts";
import { download } from "../../platform/download.ts";
import { href } from "../../platform/router.ts";
import { Button } from "../../ui/Button.tsx";
import { differenceOf } from "../../ui/Difference.tsx";
import { FileButton } from "../../ui/FileButton.tsx";
import { Header } from "../../ui/Header.tsx";
import { languageName } from "../../ui/LanguageSelect.tsx";
import StorageWarning from "../../ui/StorageWarning.tsx";
import "./MyLists.css";

function Kept({ record, onDelete }: { record: ListRecord; onDelete(): void }) {
  const { id, language, entries, lesson } = record;
  const title = withoutBidiControls(record.title);
  const difference = differenceOf(id);
  return (
    <li class="card" aria-label={title}>
      <div>
        <h2 dir="auto">{title}</h2>
        <p class="note">
          {t("wordCount", { n: entries.length })} · {languageName(language)} {lesson && `· ${t("cameByLink")}`}
        </p>
        {difference && <p class="note">{difference}</p>}
      </div>
      <div class="buttons">
        {!lesson && (
          <Button icon="pencil" href={href("edit", id)}>
            {t("edit")}
          </Button>
        )}
        {isOpen(record) && (
          <>
            <Button onClick={() => saveList({ ...record, title: t("copyOf", { title }) })}>{t("duplicate")}</Button>
            <Button onClick={() => download(title, "csv", listToCsv(record))}>{t("exportCsv")}</Button>
          </>
        )}
        <Button onClick={onDelete}>{t("delete")}</Button>
      </div>
    </li>
  );
}

function Deleted({ title, onUndo }: { title: string; onUndo(): void }) {
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => button.current?.focus(), []);
  return (
    <li class="banner">
      <p role="status">{t("deleted", { title })}</p>
      <Button buttonRef={button} onClick={onUndo}>
        {t("undo")}
      </Button>
    </li>
  );
}

const deleting = new Set<string>();

export default function MyLists() {
  const { records, hasUnsaved, unreadable } = library.value;
  const [deletions, setDeletions] = useState<Deletion[]>([]);
  const [problem, setProblem] = useState("");
  const gone = deletions.filter(({ record }) => records.every(({ id }) => id !== record.id));
  const rows = [...records, ...gone.map(({ record }) => record)].sort((a, b) => b.changedAt - a.changedAt);
  useLayoutEffect(() => void forgetStrayGames(), []);

  const remove = async (record: ListRecord): Promise<void> => {
    // A second press would delete it again, and leave Undo with no games to bring back.
    if (deleting.has(record.id)) return;
    deleting.add(record.id);
    const deletion = await deleteList(record);
    deleting.delete(record.id);
    if (deletion) setDeletions((earlier) => [deletion, ...earlier.filter((other) => other.record.id !== record.id)]);
    setProblem(deletion ? "" : t("cannotDelete"));
  };
  const undo = async (deletion: Deletion): Promise<void> => {
    document.querySelector("h1")?.focus({ preventScroll: true });
    setDeletions((earlier) => earlier.filter((other) => other !== deletion));
    await undoDeletion(deletion);
  };
  const row = (record: ListRecord) => {
    const deletion = gone.find((each) => each.record === record);
    return deletion ? (
      <Deleted key={record.id} title={record.title} onUndo={() => undo(deletion)} />
    ) : (
      <Kept key={record.id} record={record} onDelete={() => remove(record)} />
    );
  };

  return (
    <main class="sheet my-lists">
      <Header title={t("myLists")} />
      {hasUnsaved && <StorageWarning />}
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
      {unreadable > 0 && <p class="problem">{t("unreadableLists", { n: unreadable })}</p>}
      <div class="buttons">
        <Button primary icon="plus" href={href("new")}>
          {t("newList")}
        </Button>
        <Button icon="teams" href={href("results")}>
          {t("classResults")}
        </Button>
        {!hasUnsaved && (
          <Button icon="download" onClick={downloadBackup}>
            {t("backUp")}
          </Button>
        )}
        <FileButton label={t("restore")} onFiles={bringFiles} />
      </div>
      <p class="note">{t("storageNote")}</p>
      {rows.length === 0 && <p class="card">{t("noListsYet")}</p>}
      <ul class="stack">{rows.map(row)}</ul>
    </main>
  );
}
