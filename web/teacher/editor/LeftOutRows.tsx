// Each row that will not be saved, with the reason and the way to bring it in.
import type { Ref } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../languages/tools-text.ts";
import type { LeftOut } from "../../preview/preview.ts";
import { Button, IconButton } from "../../ui/Button.tsx";
import { leftOutRemark, shortened } from "../../ui/left-out.ts";
import { Cell } from "./Cell.tsx";
import { roleName } from "./Columns.tsx";
import { keepRow, putBack } from "./changes.ts";
import { asEdited, type Editing } from "./editing.ts";
import { focusNeighbour, leavesRow } from "./focus.ts";
import { Pages } from "./Pages.tsx";

function LeftOutRow({ row, editing }: { row: LeftOut; editing: Editing }) {
  const { part, id, text, line, reason, refused } = row;
  const [isMending, setMending] = useState(false);
  const { kept, removed } = editing.changes[part];
  const isKept = reason === "removed" ? !removed?.includes(id) : !refused && kept?.includes(id);
  if (isKept) return null;
  const keep = (): void => {
    focusNeighbour();
    editing.revise(part, reason === "removed" ? putBack(id) : keepRow(id));
  };
  const word = shortened(text);
  return (
    <li
      onFocusOut={(event) => leavesRow(event) && editing.endTyping()}
      onKeyDown={({ key, isComposing }) => key === "Enter" && !isComposing && editing.endTyping()}
    >
      <p>
        {part !== "saved" && <small>{t("line", { n: line })} </small>}
        {leftOutRemark(text, reason)}
      </p>
      {refused ? (
        <IconButton icon="pencil" label={t("changeWord", { word })} onClick={() => setMending(!isMending)} />
      ) : (
        <Button title={t("keepWord", { word })} onClick={keep}>
          {t("keepRow")}
        </Button>
      )}
      {refused && isMending && (
        <div class="mending">
          {(["word", "clue", "sentence"] as const).map(
            (field) =>
              refused[field] !== undefined && (
                <div>
                  <small aria-hidden="true">{roleName(field)}</small>
                  <Cell
                    label={roleName(field)}
                    text={asEdited(editing, part, refused)[field] ?? ""}
                    onChange={(typed) => editing.type(part, id, field, typed)}
                  />
                </div>
              ),
          )}
        </div>
      )}
    </li>
  );
}

interface Props {
  rows: readonly LeftOut[];
  editing: Editing;
  headingRef: Ref<HTMLHeadingElement>;
}

export function LeftOutRows({ rows, editing, headingRef }: Props) {
  if (rows.length === 0) return null;
  return (
    <>
      <h3 ref={headingRef} tabIndex={-1}>
        {t("leftOut")}
      </h3>
      <Pages items={rows}>
        {(page) => (
          <ul class="left-out" aria-label={t("leftOut")}>
            {page.map((row) => (
              <LeftOutRow key={`${row.part} ${row.id}`} row={row} editing={editing} />
            ))}
          </ul>
        )}
      </Pages>
    </>
  );
}
