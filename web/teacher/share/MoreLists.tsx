// Chooses the other lists that go into a handout.
import { t } from "../../languages/tools-text.ts";
import type { Playable } from "../../model/lists/list.ts";
import { Button } from "../../ui/Button.tsx";
import { differenceOf } from "../../ui/Difference.tsx";
import { Switch } from "../../ui/Switch.tsx";

interface Props {
  lists: readonly Playable[];
  chosenIds: readonly string[];
  onChange(ids: string[]): void;
}

export function MoreLists({ lists, chosenIds, onChange }: Props) {
  const ownIds = lists.filter(({ origin }) => origin === "own").map(({ id }) => id);
  return (
    <details>
      <summary>{t("moreLists")}</summary>
      {ownIds.length > 1 && (
        <Button onClick={() => onChange([...new Set([...chosenIds, ...ownIds])])}>{t("includeAllMine")}</Button>
      )}
      <div class="rows">
        {lists.map(({ id, title }) => (
          <Switch
            key={id}
            label={title}
            note={differenceOf(id) || undefined}
            value={chosenIds.includes(id)}
            onChange={(isOn) => onChange(isOn ? [...chosenIds, id] : chosenIds.filter((other) => other !== id))}
          />
        ))}
      </div>
    </details>
  );
}
