// Short help for a teacher: a few lines on each task, and the way to its screen.
import type { ComponentChildren } from "preact";
import { t } from "../languages/tools-text.ts";
import { isOpen, type Playable, suitsTeams } from "../model/lists/list.ts";
import { href } from "../platform/router.ts";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import "./Help.css";

function Task({ name, how, children }: { name: string; how: string[]; children: ComponentChildren }) {
  return (
    <li class="help-task">
      <div>
        <h3>{name}</h3>
        <p>{how.join(" ")}</p>
      </div>
      <div class="buttons">{children}</div>
    </li>
  );
}

export default function Help({ list, onClose }: { list: Playable; onClose(): void }) {
  return (
    <Dialog title={t("teachersHelp")} onClose={onClose}>
      <ol class="stack">
        <Task name={t("helpBring")} how={[t("helpBringHow")]}>
          <Button href={href("new")}>{t("newList")}</Button>
        </Task>
        <Task name={t("helpGive")} how={[t("helpGiveHow")]}>
          {isOpen(list) && <Button href={href("share", list.id)}>{t("share")}</Button>}
        </Task>
        <Task name={t("helpCollect")} how={[t("classIntro")]}>
          <Button href={href("results")}>{t("classResults")}</Button>
        </Task>
        <Task name={t("helpRoom")} how={[t("helpRoomHow")]}>
          {suitsTeams(list) && <Button href={href("teams", list.id)}>{t("teams")}</Button>}
          {isOpen(list) && <Button href={href("print", list.id)}>{t("worksheets")}</Button>}
        </Task>
        <Task name={t("helpKeep")} how={[t("storageNote"), t("helpKeepHow")]}>
          <Button href={href("lists")}>{t("myLists")}</Button>
        </Task>
      </ol>
    </Dialog>
  );
}
