// Names the list that the games are played on, and opens the picker.
import { useState } from "preact/hooks";
import { t } from "../languages/play-text.ts";
import type { Playable } from "../model/lists/list.ts";
import { prefer } from "../model/preferences.ts";
import { later } from "../ui/later.tsx";
import "./Way.css";
import "./ListInHand.css";

const ListPicker = later(() => import("./ListPicker.tsx"));

interface Props {
  lists: readonly Playable[];
  chosen: Playable;
  /** Whether Home is to stay a pupil's bare one. */
  isPupil?: boolean;
}

export function ListInHand({ lists, chosen, isPupil = false }: Props) {
  const [isPicking, setPicking] = useState(false);
  const choose = (listId: string): void => {
    prefer({ listId, isPupil });
    setPicking(false);
  };
  return (
    <>
      <button type="button" class="way list-in-hand" aria-haspopup="dialog" onClick={() => setPicking(true)}>
        <span class="tile" aria-hidden="true">
          {[...chosen.title][0]}
        </span>
        <span>
          <small>{t("chooseList")}</small> <strong dir="auto">{chosen.title}</strong>
        </span>
      </button>
      {isPicking && <ListPicker lists={lists} chosen={chosen} onChoose={choose} onClose={() => setPicking(false)} />}
    </>
  );
}
