// A row for each entry that will be saved. Any cell can be changed in place.
import { t } from "../../languages/tools-text.ts";
import type { Item } from "../../preview/preview.ts";
import { IconButton } from "../../ui/Button.tsx";
import { Cell } from "./Cell.tsx";
import { ColumnHead, type ColumnSet, roleName } from "./Columns.tsx";
import type { Field } from "./changes.ts";
import { asEdited, type Editing } from "./editing.ts";
import { focusNeighbour, leavesRow, moveAlongColumn } from "./focus.ts";
import { Pages } from "./Pages.tsx";
import { UnsureMark } from "./UnsureMark.tsx";
import "./PreviewTable.css";

interface Props {
  items: readonly Item[];
  fields: readonly Field[];
  columnSet: ColumnSet | undefined;
  language: string;
  /** The index of an item whose page should be turned to. */
  turnTo: number;
  editing: Editing;
}

export function PreviewTable({ items, fields, columnSet, language, turnTo, editing }: Props) {
  const row = ({ part, entry }: Item, index: number) => {
    const { id } = entry;
    if (editing.changes[part].removed?.includes(id)) return null;
    const shown = asEdited(editing, part, entry);
    const isUnsure = entry.isUnsure && !editing.changes[part].edits?.[id];
    const remove = (): void => {
      focusNeighbour();
      editing.remove(part, shown);
    };
    return (
      <tr
        key={`${part} ${id}`}
        class={isUnsure ? "unsure" : undefined}
        onFocusOut={(event) => leavesRow(event) && editing.endTyping()}
      >
        {fields.map((field) => (
          <td key={field} data-field={field}>
            <Cell
              label={`${roleName(field)} ${index + 1}`}
              text={shown[field] ?? ""}
              language={field === "word" || field === "sentence" ? language : undefined}
              onChange={(text) => editing.type(part, id, field, text)}
            />
          </td>
        ))}
        <td class="remove-cell">
          {isUnsure && <UnsureMark />}
          <IconButton icon="close" label={t("removeWord", { word: shown.word })} onClick={remove} />
        </td>
      </tr>
    );
  };

  const onKeyDown = (event: KeyboardEvent): void => {
    moveAlongColumn(event);
    if (event.defaultPrevented) editing.endTyping();
  };

  return (
    <Pages items={items} turnTo={turnTo}>
      {(page, first) => (
        <div class="preview-table" style={{ "--fields": fields.length }}>
          <table aria-label={t("preview")}>
            <thead>
              <tr>
                {fields.map((field) => (
                  <ColumnHead key={field} field={field} set={columnSet} />
                ))}
                <td class="remove-cell" />
              </tr>
            </thead>
            <tbody onKeyDown={onKeyDown}>{page.map((item, place) => row(item, first + place))}</tbody>
          </table>
        </div>
      )}
    </Pages>
  );
}
