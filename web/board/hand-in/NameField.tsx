// The name that a result goes under. Changing it renames the player.
import { useId, useState } from "preact/hooks";
import { t } from "../../languages/tools-text.ts";
import { isPlayerFixed, maxNameLength, player, renamePlayer } from "../../model/players/players.ts";
import "../../ui/row.css";
import "../../ui/fields.css";

export interface Naming {
  name: string;
  /** Another player has the name. The result still goes under it, and the player keeps their old one. */
  isTaken: boolean;
  type(name: string): void;
  keep(): void;
}

export function useName(): Naming {
  const [typed, type] = useState<string>();
  const [isTaken, setTaken] = useState(false);
  const keep = (): void => setTaken(!!typed?.trim() && !renamePlayer(player.value.id, typed));
  return { name: typed ?? player.value.name, isTaken, type, keep };
}

export function NameField({ name, isTaken, type, keep }: Naming) {
  const id = useId();
  return (
    <>
      <div class="row">
        <label for={id}>{t("name")}</label>
        <input
          id={id}
          type="text"
          dir="auto"
          autocomplete="off"
          maxLength={maxNameLength}
          readOnly={isPlayerFixed.value}
          value={name}
          onInput={(event) => type(event.currentTarget.value)}
          onBlur={keep}
        />
      </div>
      {isTaken && (
        <p class="problem" role="alert">
          {t("nameTaken")}
        </p>
      )}
    </>
  );
}
