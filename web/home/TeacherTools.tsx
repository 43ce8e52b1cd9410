// The teacher's tools, together: for the list in hand, and for all lists.
import { useState } from "preact/hooks";
import { t } from "../languages/play-text.ts";
import { isOpen, type Playable, suitsTeams } from "../model/lists/list.ts";
import { href } from "../platform/router.ts";
import { Button } from "../ui/Button.tsx";
import { later } from "../ui/later.tsx";
import "./TeacherTools.css";

const Help = later(() => import("./Help.tsx"));

export function TeacherTools({ list }: { list: Playable }) {
  const [isHelpOpen, setHelpOpen] = useState(false);
  return (
    <section class="teacher-tools" aria-labelledby="teacher-tools">
      <header>
        <h2 id="teacher-tools">{t("forTeachers")}</h2>
        <button type="button" onClick={() => setHelpOpen(true)}>
          {t("teachersHelp")}
        </button>
      </header>
      {isHelpOpen && <Help list={list} onClose={() => setHelpOpen(false)} />}
      <div>
        <Button primary icon="plus" href={href("new")}>
          {t("newList")}
        </Button>
        {isOpen(list) && (
          <>
            <Button icon="share" href={href("share", list.id)}>
              {t("share")}
            </Button>
            <Button icon="pencil" href={href("edit", list.id)}>
              {t("edit")}
            </Button>
            <Button icon="print" href={href("print", list.id)}>
              {t("worksheets")}
            </Button>
          </>
        )}
        {suitsTeams(list) && (
          <Button icon="teams" href={href("teams", list.id)}>
            {t("teams")}
          </Button>
        )}
        <Button icon="list" href={href("lists")}>
          {t("myLists")}
        </Button>
      </div>
    </section>
  );
}
