// The menus that give each column of a text or a sheet its role.
import type { ReadColumn, Role } from "../../import/types.ts";
import { t } from "../../languages/tools-text.ts";
import type { Readings } from "../../preview/readings.ts";
import { Button } from "../../ui/Button.tsx";
import { shortened } from "../../ui/left-out.ts";
import { type Field, giveRole, type Part, roles } from "./changes.ts";
import type { Editing } from "./editing.ts";
import { UnsureMark } from "./UnsureMark.tsx";

/** The columns of one text, one sheet, or one of the blocks that stand side by side in a sheet. */
export interface ColumnSet {
  name: string;
  part: Part;
  columns: ReadColumn[];
  onRole(column: ReadColumn, role: Role): void;
}

export const roleName = (role: Role): string =>
  t(
    ({ word: "word", clue: "clue", sentence: "sentenceColumn", group: "groupColumn", unused: "notUsed" } as const)[
      role
    ],
  );

/** A column's id is its block's and then its index. */
const blockOf = ({ id }: ReadColumn): string => id.replace(/\d+$/, "");

/** Those that have a choice to make, the file's first. */
export function columnSets(
  readings: Readings,
  { changes, revise }: Editing,
  names: Record<Exclude<Part, "saved">, string>,
): ColumnSet[] {
  return [...readings].reverse().flatMap(([part, reading]) => {
    const { options, roles: chosen } = changes[part];
    if (part === "saved" || (options?.allAreWords ?? reading.options.allAreWords)) return [];
    const all = reading.columns.map((column) => ({ ...column, role: chosen?.[column.id] ?? column.role }));
    const blocks = [...new Set(all.map(blockOf))].map((block) => all.filter((column) => blockOf(column) === block));
    return blocks.flatMap((columns): ColumnSet | [] => {
      const [first, second] = columns;
      if (!first || !second) return [];
      const sheet = reading.sheets.find(({ id }) => first.id.startsWith(`${id}.`))?.name || names[part];
      return {
        name: `${sheet} (${shortened(first.header || first.example)})`,
        part,
        columns,
        onRole: (column, role) => revise(part, giveRole(columns, column, role)),
      };
    });
  });
}

function RoleMenu({ column, set }: { column: ReadColumn; set: ColumnSet }) {
  const name = (column.header || column.example).slice(0, 40);
  return (
    <div class="role-menu row">
      <small>
        <bdi>{column.header ? name : `${name}…`}</bdi>
      </small>
      <select
        aria-label={t("columnNamed", { name })}
        value={column.role}
        onChange={(event) => set.onRole(column, roles[event.currentTarget.selectedIndex] ?? "unused")}
      >
        {roles.map((role) => (
          <option value={role}>{roleName(role)}</option>
        ))}
      </select>
    </div>
  );
}

export function ColumnHead({ field, set }: { field: Field; set: ColumnSet | undefined }) {
  const column = set && columnFor(field, set);
  return (
    <th scope="col" data-field={field}>
      {set && column ? <RoleMenu column={column} set={set} /> : roleName(field)}
    </th>
  );
}

const columnFor = (role: Role, { columns }: ColumnSet) => columns.find((column) => column.role === role);

/** Where their order was a guess, one press swaps the words and the clues, in every sheet that is headed alike. */
export function Swap({ set, sets }: { set: ColumnSet; sets: ColumnSet[] }) {
  const [word, clue] = [columnFor("word", set), columnFor("clue", set)];
  // It stays after a press, to swap them back.
  if (!word || !clue || !(word.isUnsure || clue.isUnsure || word.rule === "chosen")) return null;
  const swap = (): void => {
    for (const each of sets) {
      const column = columnFor("clue", each);
      if (each.part === set.part && column?.header === clue.header) each.onRole(column, "word");
    }
  };
  return (
    <p>
      <Button onClick={swap}>{`${t("word")} ⇄ ${t("clue")}`}</Button> {word.isUnsure && <UnsureMark />}
    </p>
  );
}

/** The columns that have no place in the table. */
export function OtherColumns({ set }: { set: ColumnSet }) {
  const heads = new Set(roles.map((role) => role !== "unused" && columnFor(role, set)));
  const others = set.columns.filter((column) => !heads.has(column));
  if (others.length === 0) return null;
  return (
    <fieldset class="choices">
      <legend class="unseen">{t("otherColumns")}</legend>
      {others.map((column) => (
        <RoleMenu key={column.id} column={column} set={set} />
      ))}
    </fieldset>
  );
}
