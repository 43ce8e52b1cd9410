// What else can be done with the chosen list.

import { t } from "../languages/play-text.ts";
import { isOpen, type Playable } from "../model/lists/list.ts";
import { href } from "../platform/router.ts";
import { Button } from "../ui/Button.tsx";
import "./ListTools.css";

export function ListTools({ list }: { list: Playable }) {
  return (
    <div class="list-tools">
      {isOpen(list) && (
        <>
          <Button icon="share" href={href("share", list.id)}>
            {t("share")}
          </Button>
          <Button icon="print" href={href("print", list.id)}>
            {t("worksheets")}
          </Button>
          <Button icon="pencil" href={href("edit", list.id)}>
            {t("edit")}
          </Button>
        </>
      )}
      <Button icon="teams" href={href("teams", list.id)}>
        {t("teams")}
      </Button>
    </div>
  );
}
