// Looking after lists: edit, duplicate, export, delete, back up and restore.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../languages/tools-text.ts";
import { bringFile } from "../../model/drop.ts";
import { downloadBackup } from "../../model/library/backup.ts";
import { deleteList, restoreList, saveList } from "../../model/library/changes.ts";
import { type ListRecord, library } from "../../model/library/library.ts";
import { listToCsv } from "../../model/lists/csv.ts";
import { isOpen } from "../../model/lists/list.ts";
import { download } from "../../platform/download.ts";
import { href } from "../../platform/router.ts";
import { Button } from "../../ui/Button.tsx";
import { FileButton } from "../../ui/FileButton.tsx";
import { Header } from "../../ui/Header.tsx";
import { languageName } from "../../ui/LanguageSelect.tsx";
import StorageWarning from "../../ui/StorageWarning.tsx";

function Kept({ record, onDelete }: { record: ListRecord; onDelete(): void }) {
  const { id, title, language, entries, lesson } = record;
  return (
    <li class="card" aria-label={title}>
      <div>
        <h2 dir="auto">{title}</h2>
        <p class="note">
          {t("wordCount", { n: entries.length })} · {languageName(language)} {lesson && `· ${t("cameByLink")}`}
        </p>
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

export default function MyLists() {
  const { records, hasUnsaved, unreadable } = library.value;
  const [deleted, setDeleted] = useState<ListRecord[]>([]);
  const [problem, setProblem] = useState("");
  const gone = deleted.filter(({ id }) => records.every((record) => record.id !== id));
  const rows = [...records, ...gone].sort((a, b) => b.changedAt - a.changedAt);

  const remove = async (record: ListRecord): Promise<void> => {
    setDeleted((earlier) => [record, ...earlier.filter(({ id }) => id !== record.id)]);
    setProblem((await deleteList(record.id)) ? "" : t("cannotDelete"));
  };
  const undo = async (record: ListRecord): Promise<void> => {
    document.querySelector("h1")?.focus({ preventScroll: true });
    await restoreList(record);
  };

  return (
    <main class="sheet">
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
        {records.length > 0 && !hasUnsaved && (
          <Button icon="download" onClick={downloadBackup}>
            {t("backUp")}
          </Button>
        )}
        <FileButton label={t("restore")} onFile={bringFile} />
      </div>
      <p class="note">{t("storageNote")}</p>
      {rows.length === 0 && <p class="card">{t("noListsYet")}</p>}
      <ul class="stack">
        {rows.map((record) =>
          gone.includes(record) ? (
            <Deleted key={record.id} title={record.title} onUndo={() => undo(record)} />
          ) : (
            <Kept key={record.id} record={record} onDelete={() => remove(record)} />
          ),
        )}
      </ul>
    </main>
  );
}
