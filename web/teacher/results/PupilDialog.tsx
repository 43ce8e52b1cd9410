// One pupil's results, with the means to merge, part and delete them.
import { useState } from "preact/hooks";
import { t } from "../../languages/tools-text.ts";
import { merge, part } from "../../model/class/edits.ts";
import type { ClassTable, Pupil } from "../../model/class/sheets.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Select } from "../../ui/fields.tsx";
import { dateOf, type Row, shownName } from "./wording.ts";

interface Props {
  table: ClassTable;
  rows: readonly Row[];
  pupil: Pupil;
  onDelete(): void;
  onClose(): void;
}

export function PupilDialog({ table, rows, pupil, onDelete, onClose }: Props) {
  const [into, setInto] = useState("");
  const names = new Set([...table.missing, ...rows.map((row) => row.pupil.name)]);
  const others = [...names].filter((name) => name && name !== pupil.name);
  const closing = (act: () => unknown) => (): void => {
    onClose();
    act();
  };
  return (
    <Dialog title={shownName(pupil.name)} onClose={onClose}>
      <div class="stack">
        <div class="rows">
          {pupil.results.map((result) => (
            <div class="row" key={result.id}>
              <div>
                {t("classAttemptNumber", { number: result.attempt })} ·{" "}
                <b>
                  {result.tries.filter(({ isRight }) => isRight).length}/{result.wordCount}
                </b>
                <small>
                  <bdi>{shownName(result.name)}</bdi> · {dateOf(result.finishedAt, "short")}
                </small>
              </div>
              {pupil.results.length > 1 && (
                <Button onClick={closing(() => part(table, pupil, result))}>{t("classSomeoneElse")}</Button>
              )}
            </div>
          ))}
          {others.length > 0 && (
            <Select<string>
              label={t("classSameAs")}
              value={into}
              options={[["", "–"], ...others.map((name) => [name, shownName(name)] as const)]}
              onChange={setInto}
            />
          )}
        </div>
        <div class="buttons">
          {into && (
            <Button primary onClick={closing(() => merge(table.sheet, pupil, into))}>
              {t("classMerge")}
            </Button>
          )}
          <Button onClick={closing(onDelete)}>{t("classDeletePupil")}</Button>
        </div>
      </div>
    </Dialog>
  );
}
