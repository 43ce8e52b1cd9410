// Every list that can be played, with the user's own first.
import translations from "built:translations";
import { useState } from "preact/hooks";
import { interfaceLanguage } from "../languages/interface.ts";
import { t } from "../languages/tools-text.ts";
import type { Playable } from "../model/lists/list.ts";
import { isClassPage } from "../platform/page/data.ts";
import { Dialog } from "../ui/Dialog.tsx";
import Difference from "../ui/Difference.tsx";
import { plainField } from "../ui/typing.ts";
import "./ListPicker.css";

/** With more lists than this, they no longer fit on a laptop's screen at once. */
const mostWithoutSearch = 20;

const headings = ["yourLists", "fromTeacher", "builtInLists", "otherLanguages"] as const;

function headingOf({ origin, language }: Playable): (typeof headings)[number] {
  if (origin !== "built-in") return origin === "own" ? "yourLists" : "fromTeacher";
  return language === interfaceLanguage.value.tag ? "builtInLists" : "otherLanguages";
}

function remarkOn(list: Playable): string {
  if (list.origin !== "built-in") return "";
  const name = translations.find(({ tag }) => tag === list.language)?.name ?? "English";
  return [headingOf(list) === "otherLanguages" && name, list.isHard && t("hard")].filter(Boolean).join(" · ");
}

const plain = (text: string): string => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

interface Props {
  lists: readonly Playable[];
  chosen: Playable;
  onChoose(id: string): void;
  onClose(): void;
}

export default function ListPicker({ lists, chosen, onChoose, onClose }: Props) {
  const [sought, setSought] = useState("");
  const terms = plain(sought).split(/\s+/);
  const found = lists.filter((list) => terms.every((term) => plain(`${list.title} ${remarkOn(list)}`).includes(term)));

  const option = (list: Playable) => (
    <li key={list.id}>
      <button type="button" aria-current={list.id === chosen.id || undefined} onClick={() => onChoose(list.id)}>
        <span class="tile" aria-hidden="true">
          {[...list.title][0]}
        </span>
        <span>
          <bdi lang={list.origin === "built-in" ? list.language : undefined}>{list.title}</bdi>{" "}
          {list.origin === "built-in" ? <small>{remarkOn(list)}</small> : !isClassPage && <Difference id={list.id} />}
        </span>
      </button>
    </li>
  );

  return (
    <Dialog title={t("chooseList")} onClose={onClose}>
      <div class="list-picker">
        {lists.length > mostWithoutSearch && (
          <input
            {...plainField}
            aria-label={t("searchLists")}
            placeholder={t("searchLists")}
            dir="auto"
            onInput={(event) => setSought(event.currentTarget.value)}
          />
        )}
        {headings.map((heading) => {
          const under = found.filter((list) => headingOf(list) === heading);
          return under.length > 0 && [<h3 key={heading}>{t(heading)}</h3>, <ul>{under.map(option)}</ul>];
        })}
        <p class="note" role="status">
          {found.length === 0 && t("noListFound")}
        </p>
      </div>
    </Dialog>
  );
}
