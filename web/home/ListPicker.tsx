// Chooses the list that the games are played on.
import translations from "built:translations";
import { t } from "../languages/play-text.ts";
import type { Playable } from "../model/lists/list.ts";
import { prefer } from "../model/preferences.ts";
import { isClassPage } from "../platform/page/data.ts";
import { later } from "../ui/later.tsx";
import "./ListPicker.css";

const Difference = later(() => import("../ui/Difference.tsx"));

function remarkOn({ origin, isHard, language }: Playable): string | undefined {
  if (origin === "handout") return isClassPage ? undefined : t("cameByLink");
  if (isHard) return t("hard");
  return origin === "built-in" ? translations.find(({ tag }) => tag === language)?.name : undefined;
}

interface Props {
  lists: readonly Playable[];
  chosen: Playable;
  isPupil?: boolean;
}

export function ListPicker({ lists, chosen, isPupil = false }: Props) {
  const option = (list: Playable) => {
    const { id, title, language, origin } = list;
    const remark = remarkOn(list);
    const hasNamesake = lists.some((other) => other.id !== id && other.title === title && other.origin === origin);
    return (
      <label key={id} class={id === chosen.id ? "chosen" : undefined}>
        <input type="radio" name="list" checked={id === chosen.id} onChange={() => prefer({ listId: id, isPupil })} />
        <span class="tile" aria-hidden="true">
          {[...title][0]}
        </span>
        <span>
          <bdi lang={origin === "built-in" ? language : undefined}>{title}</bdi> {remark && <small>{remark}</small>}
          {hasNamesake && !isClassPage && <Difference id={id} />}
        </span>
      </label>
    );
  };
  return (
    <fieldset class="list-picker">
      <legend>{t("chooseList")}</legend>
      {lists.map(option)}
    </fieldset>
  );
}
