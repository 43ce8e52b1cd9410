// The player types a few words, and plays Scramble on them at once.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { maxListBytes } from "../../../wasm/js/generated/facts.ts";
import { t } from "../../languages/tools-text.ts";
import type { Entry } from "../../model/lists/list.ts";
import { keepScratch, scratchList } from "../../model/lists/scratch.ts";
import { vet } from "../../model/lists/vet.ts";
import { forgetSave, saveKey } from "../../model/play/saves.ts";
import { goTo } from "../../platform/router.ts";
import { Button } from "../../ui/Button.tsx";
import { Header } from "../../ui/Header.tsx";
import { LanguageSelect } from "../../ui/LanguageSelect.tsx";
import { leftOutRemark } from "../../ui/left-out.ts";
import { useAsync } from "../../ui/use-async.ts";

const mostRemarks = 5;

/** White space, and the Latin, Arabic and two Chinese commas. */
const separators = /[\s,،，、]+/;

/** The words that count, remarks on the others, and what still stands in the way of play. */
async function review(text: string, language: string, signal?: AbortSignal) {
  if (new Blob([text]).size > maxListBytes) return { words: [], remarks: [], obstacle: t("listTooLong") };
  const typed = text.split(separators).flatMap((word): Entry[] => (word ? [{ word, clue: "" }] : []));
  const { kept, leftOut, stillNeeded } = await vet(typed, language, { signal });
  const remarks = [...leftOut]
    .filter(([, reason]) => reason !== "duplicate")
    .slice(0, mostRemarks)
    .map(([index, reason]) => leftOutRemark(typed[index]?.word ?? "", reason));
  return {
    words: kept.map(({ word }) => word),
    remarks,
    obstacle: stillNeeded > 0 ? t("moreWords", { n: stillNeeded }) : "",
  };
}

export default function TypedWords() {
  const field = useRef<HTMLTextAreaElement>(null);
  const [text, setText] = useState("");
  const [language, setLanguage] = useState(() => scratchList("typed")?.language ?? document.documentElement.lang);
  const [wasRefused, setRefused] = useState(false);
  const reviewed = useAsync((signal) => review(text, language, signal), [text, language]);
  useLayoutEffect(() => {
    field.current?.focus();
    scratchList("typed")
      ?.entries()
      .then((entries) => setText(entries.map(({ word }) => word).join(" ")));
  }, []);

  const start = async (): Promise<void> => {
    const { words, obstacle } = await review(text, language);
    setRefused(obstacle !== "");
    if (obstacle) return field.current?.focus();
    keepScratch("typed", { title: t("typedTitle"), language, words });
    forgetSave(saveKey("scramble", "typed"));
    goTo("scramble", "typed");
  };

  return (
    <main class="sheet scramble">
      <Header title={t("scramble")} />
      <div class="card">
        <label class="title" for="words">
          {t("words")}
        </label>
        <p id="words-help">{t("typedIntro")}</p>
        <textarea
          id="words"
          ref={field}
          rows={5}
          lang={language}
          dir="auto"
          spellcheck={false}
          autocapitalize="none"
          aria-describedby="words-help"
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
        <div role="status">
          {reviewed && (text || wasRefused) && (
            <p class={wasRefused && reviewed.obstacle ? "problem" : "note"}>
              {reviewed.obstacle || t("wordCount", { n: reviewed.words.length })}
            </p>
          )}
          {reviewed?.remarks.map((remark) => (
            <p class="note">{remark}</p>
          ))}
        </div>
        <LanguageSelect value={language} onChange={setLanguage} />
        <div class="buttons">
          <Button primary onClick={start}>
            {t("start")}
          </Button>
        </div>
      </div>
    </main>
  );
}
