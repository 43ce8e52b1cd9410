// The teacher's tools, together: for the list in hand, and for all lists.
import { t } from "../languages/play-text.ts";
import { isOpen, type Playable } from "../model/lists/list.ts";
import { href } from "../platform/router.ts";
import { Button } from "../ui/Button.tsx";
import "./TeacherTools.css";

export function TeacherTools({ list }: { list: Playable }) {
  return (
    <section class="teacher-tools" aria-labelledby="teacher-tools">
      <h2 id="teacher-tools">{t("forTeachers")}</h2>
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
        <Button icon="teams" href={href("teams", list.id)}>
          {t("teams")}
        </Button>
        <Button icon="list" href={href("lists")}>
          {t("myLists")}
        </Button>
      </div>
    </section>
  );
}
