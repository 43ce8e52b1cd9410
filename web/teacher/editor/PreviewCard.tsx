// The preview, and the controls around it. Each of them appears only when it has a use.

import type { ReadonlySignal } from "@preact/signals";
import type { ComponentChildren, Ref } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { spokenOf } from "../../languages/interface.ts";
import { t } from "../../languages/tools-text.ts";
import type { Preview } from "../../preview/preview.ts";
import { Button } from "../../ui/Button.tsx";
import { Select } from "../../ui/fields.tsx";
import { later } from "../../ui/later.tsx";
import { columnSets, OtherColumns, Swap } from "./Columns.tsx";
import { fields } from "./changes.ts";
import type { Draft } from "./draft.ts";
import type { Editing } from "./editing.ts";
import { Groups } from "./Groups.tsx";
import { Lapsed } from "./Lapsed.tsx";
import { LeftOutRows } from "./LeftOutRows.tsx";
import { PreviewTable } from "./PreviewTable.tsx";
import { UnsureMark } from "./UnsureMark.tsx";
import "./PreviewCard.css";

const AddPictures = later(() => import("./AddPictures.tsx"));

interface Props {
  preview: Preview | undefined;
  progress: ReadonlySignal<number | undefined>;
  draft: Draft;
  editing: Editing;
  cardRef: Ref<HTMLElement>;
  onUnpick(groups: string[]): void;
  /** Messages, which go above the table. */
  children: ComponentChildren;
}

const Progress = ({ progress }: Pick<Props, "progress">) =>
  progress.value === undefined ? null : <progress value={progress.value} aria-label={t("loading")} />;

export function PreviewCard({ preview, progress, draft, editing, cardRef, onUnpick, children }: Props) {
  const { items = [], leftOut = [], readings = [], groups = new Map<string, number>() } = preview ?? {};
  const [wantsSentences, setWantsSentences] = useState(false);
  const [isAddingPictures, setAddingPictures] = useState(false);
  const [chosenSet, chooseSet] = useState(0);
  const leftOutHeading = useRef<HTMLHeadingElement>(null);
  const found = useMemo(
    () => ({
      hasSentences: items.some(({ entry }) => entry.sentence !== undefined),
      hasUnsure: items.some(({ part, entry }) => entry.isUnsure && !editing.changes[part].edits?.[entry.id]),
      firstAdded: items.findIndex(({ part }) => part !== "saved"),
    }),
    [preview],
  );
  // It changes when words are added to a long list, and not when a row above them is removed.
  const turnTo = useMemo(() => found.firstAdded, [found.firstAdded < 0]);

  const sets = columnSets(readings, editing, { typed: t("words"), file: draft.file?.name ?? "" });
  const columnSet = sets[chosenSet] ?? sets[0];
  const isUsed = { word: true, clue: true, sentence: wantsSentences || found.hasSentences, group: groups.size > 0 };
  const shownFields = fields.filter((field) => isUsed[field] || columnSet?.columns.some(({ role }) => role === field));

  return (
    <section class="card preview" ref={cardRef} tabIndex={-1}>
      <Progress progress={progress} />
      <div class="preview-head">
        <h2>{t("preview")}</h2>
        <span role="status">{preview && t("wordCount", { n: items.length })}</span>
        {leftOut.length > 0 && (
          <button type="button" onClick={() => leftOutHeading.current?.focus()}>
            {t("leftOutCount", { count: leftOut.length })}
          </button>
        )}
      </div>
      {children}
      <Lapsed readings={readings} editing={editing} />
      <Groups groups={groups} unpicked={draft.unpicked} readings={readings} editing={editing} onChange={onUnpick} />
      {sets.length > 1 && (
        <Select<number>
          label={t("columnsOf")}
          value={chosenSet}
          options={sets.map(({ name }, index) => [index, name])}
          onChange={chooseSet}
        />
      )}
      {columnSet && <OtherColumns set={columnSet} />}
      {columnSet && <Swap set={columnSet} sets={sets} />}
      {found.hasUnsure && (
        <p class="note">
          <UnsureMark /> {t("unsureNote")}
        </p>
      )}
      {preview && (
        <PreviewTable
          items={items}
          fields={shownFields}
          columnSet={columnSet}
          language={preview.language}
          turnTo={turnTo}
          editing={editing}
        />
      )}
      <div class="row table-foot">
        <p class="note">{t(items.length === 0 ? "previewNote" : "cellsNote")}</p>
        {preview && items.length > 0 && preview.language.startsWith(spokenOf([preview.language])) && (
          <Button icon="plus" onClick={() => setAddingPictures(true)}>
            {t("addPictures")}
          </Button>
        )}
        {items.length > 0 && !shownFields.includes("sentence") && (
          <Button icon="plus" onClick={() => setWantsSentences(true)}>
            {t("addSentences")}
          </Button>
        )}
      </div>
      {preview && isAddingPictures && (
        <AddPictures
          items={items}
          language={preview.language}
          editing={editing}
          onClose={() => setAddingPictures(false)}
        />
      )}
      <LeftOutRows rows={leftOut} editing={editing} headingRef={leftOutHeading} />
    </section>
  );
}
