// One switch for each thing that could be read in another way.
import { t } from "../../languages/tools-text.ts";
import type { Readings } from "../../preview/readings.ts";
import { Switch } from "../../ui/Switch.tsx";
import { setOptions } from "./changes.ts";
import type { Editing } from "./editing.ts";

export function ReadingChoices({ readings, editing }: { readings: Readings; editing: Editing }) {
  // Where the text and the file offer the same switch, it is the file's, which comes later.
  const offers = new Map(
    readings.flatMap(([part, { offered, options }]) =>
      part === "saved" ? [] : offered.map((name) => [name, { part, isOn: options[name] }] as const),
    ),
  );
  return (
    <div class="rows">
      {[...offers].map(([name, { part, isOn }]) => (
        <Switch
          key={name}
          label={t(name)}
          value={editing.changes[part].options?.[name] ?? isOn}
          onChange={(value) => editing.revise(part, setOptions({ [name]: value }))}
        />
      ))}
    </div>
  );
}
