// Hands lists to a class: first what they are for, then the ways to hand them out, then where the results arrive.

import { useMemo, useState } from "preact/hooks";
import * as v from "valibot";
import { t } from "../../languages/tools-text.ts";
import { type Choices, choicesFields } from "../../model/handout/lesson.ts";
import { packHandout } from "../../model/handout/pack-handout.ts";
import { defaultPreset, isAltered, presetOf, presets } from "../../model/handout/presets.ts";
import { isOpen, type Playable } from "../../model/lists/list.ts";
import { shelf } from "../../model/lists/shelf.ts";
import { readLocal, writeLocal } from "../../platform/local.ts";
import { href } from "../../platform/router.ts";
import { Button } from "../../ui/Button.tsx";
import { DownloadPageButton } from "../../ui/DownloadPageButton.tsx";
import { Header } from "../../ui/Header.tsx";
import { whyUnreadable } from "../../ui/reasons.ts";
import { useAsync } from "../../ui/use-async.ts";
import { LessonFields } from "./LessonFields.tsx";
import { MoreLists } from "./MoreLists.tsx";
import { Presets } from "./Presets.tsx";
import { ShownWords } from "./ShownWords.tsx";
import { Ways } from "./Ways.tsx";
import "./Share.css";

async function tryToPack(lists: readonly Playable[], choices: Choices): Promise<{ packed?: string; problem?: string }> {
  try {
    return { packed: await packHandout(lists, choices) };
  } catch (error) {
    return { problem: whyUnreadable(error, "file") };
  }
}

export default function Share({ list }: { list: Playable }) {
  const others = shelf().filter((other) => other.id !== list.id && isOpen(other));
  const [extraIds, setExtraIds] = useState<string[]>([]);
  const [choices, setChoices] = useState(() => readLocal("lesson", v.object(choicesFields)) ?? presets[defaultPreset]);
  const choose = (chosen: Choices): void => {
    setChoices(chosen);
    writeLocal("lesson", chosen);
  };

  const lists = useMemo(() => [list, ...others.filter(({ id }) => extraIds.includes(id))], [list, extraIds]);
  const packing = useMemo(() => tryToPack(lists, choices), [lists, choices]);
  const last = useAsync(async () => ({ packing, ...(await packing) }), [packing]);
  // The link for the earlier choices must not be on offer while the new one is being made.
  const made = last?.packing === packing ? last : undefined;

  return (
    <main class="sheet wide share">
      <Header title={t("share")} detail={<bdi>{list.title}</bdi>} />
      <Presets choices={choices} onChange={choose} />
      <div class="card folded">
        <details>
          <summary>{t("classSettings")}</summary>
          <LessonFields choices={choices} onChange={choose} />
          {isAltered(choices) && (
            <Button icon="undo" onClick={() => choose(presets[presetOf(choices)])}>
              {t("resetPreset")}
            </Button>
          )}
        </details>
        <MoreLists lists={others} chosenIds={extraIds} onChange={setExtraIds} />
      </div>
      <ShownWords lists={lists} choices={choices} />
      {made?.problem && (
        <p class="problem" role="alert">
          {made.problem}
        </p>
      )}
      <Ways title={list.title} packed={made?.packed} pack={async () => (await packing).packed} />
      <div class="columns">
        <section class="card">
          <h2>{t("afterwards")}</h2>
          <p>{t("afterwardsNote")}</p>
          <div class="buttons">
            <Button icon="teams" href={href("results")}>
              {t("toClassResults")}
            </Button>
          </div>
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
      <p class="note">{t("hiddenNotSecure")}</p>
    </main>
  );
}
