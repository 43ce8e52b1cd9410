// The player types a few words, and plays Scramble on them at once.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { prepareList } from "../app/engine.ts";
import { goTo } from "../app/router.ts";
import { useAsync } from "../app/use-async.ts";
import { forgetSave, saveKey } from "../game/saves.ts";
import { t } from "../languages/tools-text.ts";
import { LanguageSelect } from "../lists/LanguageSelect.tsx";
import { maxListBytes } from "../lists/list.ts";
import { keepScratch, scratchList } from "../lists/scratch.ts";
import { Button } from "../ui/Button.tsx";
import { Header } from "../ui/Header.tsx";
import { submitting } from "../ui/typing.ts";

const mostRemarks = 5;

/** The words that count, remarks on the others, and what still stands in the way of play. */
async function review(text: string, language: string, signal?: AbortSignal) {
  if (new Blob([text]).size > maxListBytes) return { words: [], remarks: [], obstacle: t("listTooLong") };
  const typed = text.split(/\s+/).filter(Boolean);
  const leftOut = new Set<number>();
  const remarks: string[] = [];
  const list = await prepareList(
    typed.map((word) => [word, ""]),
    language,
    {
      signal,
      onLeftOut(index, code) {
        leftOut.add(index);
        if (code === "duplicate" || remarks.length === mostRemarks) return;
        const word = typed[index]?.slice(0, 30) ?? "";
        remarks.push(t("leftOutBecause", { word, reason: t(code === "too-long" ? "tooLong" : "noLetter") }));
      },
    },
  );
  const needed = list.wordsStillNeeded();
  list.free();
  const words = typed.filter((_, index) => !leftOut.has(index));
  return { words, remarks, obstacle: needed > 0 ? t("moreWords", { n: needed }) : "" };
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
      .then((entries) => setText(entries.map(([word]) => word).join(" ")));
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
      <form class="card" onSubmit={submitting(start)}>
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
          <Button primary>{t("start")}</Button>
        </div>
      </form>
    </main>
  );
}
