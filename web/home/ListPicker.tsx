// Chooses the list that both games are played on.
import { t } from "../languages/play-text.ts";
import type { Playable } from "../model/lists/list.ts";
import { prefer } from "../model/preferences.ts";
import "./ListPicker.css";

export function ListPicker({ lists, chosen }: { lists: readonly Playable[]; chosen: Playable }) {
  return (
    <fieldset class="list-picker">
      <legend>{t("chooseList")}</legend>
      {lists.map(({ id, title, language, origin, remark }) => (
        <label key={id} class={id === chosen.id ? "chosen" : undefined}>
          <input type="radio" name="list" checked={id === chosen.id} onChange={() => prefer({ listId: id })} />
          <span class="tile" aria-hidden="true">
            {[...title][0]}
          </span>
          <span>
            <bdi lang={origin === "built-in" ? language : undefined}>{title}</bdi> {remark && <small>{remark}</small>}
          </span>
        </label>
      ))}
    </fieldset>
  );
}
