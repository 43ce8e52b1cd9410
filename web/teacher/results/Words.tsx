// Each word's success rate and commonest misspellings, and the button that makes a list of the hardest.
import { useState } from "preact/hooks";
import { t } from "../../languages/tools-text.ts";
import { saveHardest } from "../../model/class/hardest.ts";
import type { ClassTable } from "../../model/class/sheets.ts";
import { library } from "../../model/library/library.ts";
import { withoutBidiControls } from "../../platform/bidi.ts";
import { href } from "../../platform/router.ts";
import { Button } from "../../ui/Button.tsx";
import StorageWarning from "../../ui/StorageWarning.tsx";
import { mostWordsShown } from "./Grid.tsx";
import { percentOf, titleOf } from "./wording.ts";

export function Words({ table }: { table: ClassTable }) {
  const { sheet, words, hardWords } = table;
  const [made, setMade] = useState<{ from: ClassTable; id: string }>();
  const title = t("classHardestTitle", { title: titleOf(sheet) });
  const make = async (): Promise<void> => setMade({ from: table, id: await saveHardest(table, title) });
  return (
    <section class="card" aria-label={t("classWords")}>
      <div class="title-row">
        <h2>{t("classWords")}</h2>
        {hardWords > 0 && (
          <Button primary icon="plus" onClick={make}>
            {t("classMakeList")}
          </Button>
        )}
      </div>
      {made?.from === table && (
        <div class="banner screen-only">
          <p role="status">
            {t("classListMade", { title })} ({t("wordCount", { n: hardWords })})
          </p>
          <Button href={href("edit", made.id)}>{t("edit")}</Button>
          <Button href={href("share", made.id)}>{t("share")}</Button>
        </div>
      )}
      {made && library.value.hasUnsaved && <StorageWarning />}
      <ol class="word-rates">
        {words.slice(0, mostWordsShown).map((word) => (
          <li key={word.text} style={{ "--rate": percentOf(word) }}>
            <b lang={sheet.latest.list.language} dir="auto">
              {withoutBidiControls(word.text)}
            </b>{" "}
            <span>
              {percentOf(word)}{" "}
              <small>
                {word.right}/{word.asked}
              </small>
            </span>{" "}
            <p class="note">
              {word.misspellings.map(({ typed, count }) => (
                <span key={typed}>
                  <bdi lang={sheet.latest.list.language}>{withoutBidiControls(typed)}</bdi> ×{count}{" "}
                </span>
              ))}
            </p>
          </li>
        ))}
      </ol>
    </section>
  );
}
