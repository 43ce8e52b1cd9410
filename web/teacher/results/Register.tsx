// Who has not handed in, the class list that tells, and the names that the teacher has merged.
import { useRef, useState } from "preact/hooks";
import { t } from "../../languages/tools-text.ts";
import { mostNames, namesIn } from "../../model/class/class-list.ts";
import { setClassList, unmerge } from "../../model/class/edits.ts";
import type { ClassTable } from "../../model/class/sheets.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { namesAreHidden } from "./state.ts";
import { shownName } from "./wording.ts";

function ClassListDialog({ table, onClose }: { table: ClassTable; onClose(): void }) {
  const field = useRef<HTMLTextAreaElement>(null);
  const [isTooLong, setTooLong] = useState(false);
  const save = (): void => {
    const names = namesIn(field.current?.value ?? "");
    setTooLong(!names);
    if (!names) return;
    setClassList(table.sheet, names);
    onClose();
  };
  return (
    <Dialog title={t("classList")} onClose={onClose}>
      <div class="stack">
        <p>{t("classListHow")}</p>
        <textarea
          ref={field}
          rows={8}
          dir="auto"
          autofocus
          spellcheck={false}
          aria-label={t("classList")}
          defaultValue={table.classList.join("\n")}
        />
        {isTooLong && (
          <p class="problem" role="alert">
            {t("classListTooLong", { most: mostNames })}
          </p>
        )}
        <div class="buttons">
          <Button primary onClick={save}>
            {t("classListSave")}
          </Button>
        </div>
      </div>
    </Dialog>
  );
}

export function Register({ table }: { table: ClassTable }) {
  const { sheet, classList, missing, notes } = table;
  const [isEditing, setEditing] = useState(false);
  const hasList = classList.length > 0;
  const heading = missing.length > 0 ? t("classMissing", { n: missing.length }) : t("classNobodyMissing");
  if (namesAreHidden.value) return hasList ? <p>{heading}</p> : null;
  return (
    <section class={hasList ? "card" : "card screen-only"} aria-label={t("classWhoIsMissing")}>
      <div class="title-row">
        <h2>{hasList ? heading : t("classWhoIsMissing")}</h2>
        <Button icon="list" onClick={() => setEditing(true)}>
          {t(hasList ? "classListEdit" : "classListAdd")}
        </Button>
      </div>
      {missing.length > 0 && (
        <ul class="word-cloud">
          {missing.map((name, place) => (
            <li key={place} dir="auto">
              {shownName(name)}
            </li>
          ))}
        </ul>
      )}
      {notes.merges.map(([name, into]) => (
        <div class="row screen-only" key={name}>
          <span>{t("classMerged", { name, into })}</span>
          <Button onClick={() => unmerge(sheet, name)}>{t("classPart")}</Button>
        </div>
      ))}
      {isEditing && <ClassListDialog table={table} onClose={() => setEditing(false)} />}
    </section>
  );
}
