// Picks which groups are saved, and which sheets are read.
import { t } from "../../languages/tools-text.ts";
import type { Readings } from "../../preview/readings.ts";
import { readSheet } from "./changes.ts";
import type { Editing } from "./editing.ts";
import { Pages } from "./Pages.tsx";

function Chip({
  name,
  count,
  isOn,
  onChange,
}: {
  name: string;
  count?: number;
  isOn: boolean;
  onChange(isOn: boolean): void;
}) {
  return (
    <label class="chip">
      <input type="checkbox" checked={isOn} onChange={(event) => onChange(event.currentTarget.checked)} />
      <bdi>{name}</bdi> {count !== undefined && <small>{count}</small>}
    </label>
  );
}

interface Props {
  groups: ReadonlyMap<string, number>;
  unpicked: readonly string[];
  readings: Readings;
  editing: Editing;
  onChange(unpicked: string[]): void;
}

/** With fewer groups than this, one press for all of them saves nothing. */
const fewestForAll = 4;

export function Groups({ groups, unpicked, readings, editing, onChange }: Props) {
  // A sheet that is read is among the groups. One that the rules passed over, such as a cover, is offered here.
  const passedOver = readings.flatMap(([part, { sheets }]) =>
    sheets
      .filter(({ id, isRead }) => !isRead || editing.changes[part].sheets?.[id] !== undefined)
      .map((sheet) => ({ part, ...sheet })),
  );
  const names = [...groups.keys()];
  const off = new Set(unpicked);
  return (
    <>
      {names.length > 0 && (
        <Pages items={names}>
          {(page) => (
            <fieldset class="choices">
              <legend>{t("groupsToSave")}</legend>
              {names.length >= fewestForAll && (
                <Chip
                  name={t("allGroups")}
                  isOn={!names.some((name) => off.has(name))}
                  onChange={(isOn) => onChange(isOn ? [] : names)}
                />
              )}
              {page.map((name) => (
                <Chip
                  key={name}
                  name={name || t("noGroup")}
                  count={groups.get(name)}
                  isOn={!off.has(name)}
                  onChange={(isOn) => onChange(isOn ? unpicked.filter((each) => each !== name) : [...unpicked, name])}
                />
              ))}
            </fieldset>
          )}
        </Pages>
      )}
      {passedOver.length > 0 && (
        <fieldset class="choices">
          <legend>{t("otherSheets")}</legend>
          {passedOver.map(({ part, id, name, isRead }) => (
            <Chip
              key={id}
              name={name}
              isOn={editing.changes[part].sheets?.[id] ?? isRead}
              onChange={(isOn) => editing.revise(part, readSheet(id, isOn))}
            />
          ))}
        </fieldset>
      )}
    </>
  );
}
