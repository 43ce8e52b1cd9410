// One control for each thing that could be read in another way.
import type { Choices, Reading } from "../../import/reading.ts";
import { t } from "../../languages/tools-text.ts";
import { Select } from "../../ui/fields.tsx";
import { Switch } from "../../ui/Switch.tsx";

interface Props {
  reading: Reading;
  /** The teacher's own choices. They show at once, while the reading takes a moment to follow. */
  chosen: Partial<Choices>;
  onChoose(changes: Partial<Choices>): void;
}

export function ReadingChoices({ reading, chosen, onChoose }: Props) {
  const { offered } = reading;
  const choices = { ...reading.choices, ...chosen };
  const columns = reading.columns.map((sample, index) => [index, `${index + 1}: ${sample.slice(0, 24)}`] as const);

  /** Taking the other's column swaps the two. */
  const chooseColumn = (name: "wordColumn" | "clueColumn", column: number): void => {
    const other = name === "wordColumn" ? "clueColumn" : "wordColumn";
    const left = name === "clueColumn" && choices.clueColumn < 0 ? Number(column === 0) : choices[name];
    onChoose({ [name]: column, [other]: choices[other] === column ? left : choices[other] });
  };

  return (
    <div class="rows">
      {offered.map((name) =>
        name === "wordColumn" || name === "clueColumn" ? (
          <Select
            key={name}
            label={t(name)}
            value={choices[name]}
            options={name === "wordColumn" ? columns : [...columns, [-1, t("none")]]}
            onChange={(column) => chooseColumn(name, column)}
          />
        ) : (
          <Switch key={name} label={t(name)} value={choices[name]} onChange={(value) => onChoose({ [name]: value })} />
        ),
      )}
    </div>
  );
}
