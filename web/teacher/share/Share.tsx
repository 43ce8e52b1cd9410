// Hands lists to a class: as a file, or as a link and a QR code.

import { useState } from "preact/hooks";
import * as v from "valibot";
import { allGames } from "../../games/games.ts";
import { t } from "../../languages/tools-text.ts";
import { packHandout } from "../../model/handout/handout.ts";
import { type Choices, choicesFields } from "../../model/handout/lesson.ts";
import { isOpen, type Playable } from "../../model/lists/list.ts";
import { shelf } from "../../model/lists/shelf.ts";
import { defaultRules } from "../../model/rules.ts";
import { download } from "../../platform/download.ts";
import { readLocal, writeLocal } from "../../platform/local.ts";
import { copyOfPage } from "../../platform/page/copy.ts";
import { href } from "../../platform/router.ts";
import { Button } from "../../ui/Button.tsx";
import { DownloadPageButton } from "../../ui/DownloadPageButton.tsx";
import { Header } from "../../ui/Header.tsx";
import { LinkPanel } from "../../ui/LinkPanel.tsx";
import { whyUnreadable } from "../../ui/reasons.ts";
import { useAsync } from "../../ui/use-async.ts";
import { LessonFields } from "./LessonFields.tsx";
import { MoreLists } from "./MoreLists.tsx";

const weeklySpellings: Choices = {
  games: allGames,
  rules: { ...defaultRules, style: "one-word" },
  hangmanTitle: "",
};

export default function Share({ list }: { list: Playable }) {
  const others = shelf().filter((other) => other.id !== list.id && isOpen(other));
  const [extraIds, setExtraIds] = useState<string[]>([]);
  const [choices, setChoices] = useState(() => readLocal("lesson", v.object(choicesFields)) ?? weeklySpellings);
  const [isDownloaded, setDownloaded] = useState(false);

  const make = async (): Promise<{ packed?: string; problem?: string }> => {
    const lists = [list, ...others.filter(({ id }) => extraIds.includes(id))];
    try {
      return { packed: await packHandout(lists, choices) };
    } catch (error) {
      return { problem: whyUnreadable(error, "file") };
    }
  };
  const made = useAsync(make, [choices, extraIds]);

  const downloadClassPage = async (): Promise<void> => {
    const { packed } = await make();
    if (packed) download(list.title, "html", await copyOfPage(packed));
    setDownloaded(packed !== undefined);
  };
  const include = (ids: string[]): void => {
    setExtraIds(ids);
    setDownloaded(false);
  };
  const choose = (chosen: Choices): void => {
    setChoices(chosen);
    setDownloaded(false);
    writeLocal("lesson", chosen);
  };

  return (
    <main class="sheet wide">
      <Header title={t("share")} detail={<bdi>{list.title}</bdi>} />
      <div class="columns">
        <div class="stack">
          <section class="card">
            <h2>{t("asFile")}</h2>
            <p>{t("classPageNote")}</p>
            <p class="problem" role="alert">
              {made?.problem}
            </p>
            <div class="buttons">
              <Button primary icon="download" onClick={downloadClassPage}>
                {t("downloadClassPage")}
              </Button>
            </div>
            <p class="banner" role="status">
              {isDownloaded && t("downloaded")}
            </p>
            <p class="note">{t("needsLink")}</p>
          </section>
          <section class="card">
            <h2>{t("asLink")}</h2>
            {made?.packed && <LinkPanel kind="open" packed={made.packed} title={list.title} />}
            {made?.problem && <p class="banner">{made.problem}</p>}
            <p class="note">{t("hiddenNotSecure")}</p>
          </section>
        </div>
        <div class="stack">
          <section class="card">
            <h2>{t("classSettings")}</h2>
            <LessonFields choices={choices} onChange={choose} />
            <MoreLists lists={others} chosenIds={extraIds} onChange={include} />
          </section>
          <section class="card">
            <h2>{t("otherWays")}</h2>
            <div class="buttons">
              <Button icon="print" href={href("print", list.id)}>
                {t("worksheets")}
              </Button>
              <DownloadPageButton />
            </div>
          </section>
        </div>
      </div>
    </main>
  );
}
