// One player types a phrase for another to guess.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { prepareList } from "../app/engine.ts";
import { goTo } from "../app/router.ts";
import { forgetSave, saveKey } from "../game/saves.ts";
import { t } from "../languages/tools-text.ts";
import { LanguageSelect } from "../lists/LanguageSelect.tsx";
import { keepScratch, scratchList } from "../lists/scratch.ts";
import { Button } from "../ui/Button.tsx";
import { Header } from "../ui/Header.tsx";
import { guardEnter, plainField, submitting } from "../ui/typing.ts";

/** Ask password managers, by the attributes that each of them honours, to leave the field alone. */
const notAPassword = { "data-1p-ignore": "", "data-lpignore": "true", "data-bwignore": "" };

async function problemWith(phrase: string, language: string): Promise<string> {
  const list = await prepareList([], language);
  const reason = list.add(phrase);
  list.free();
  return reason ? t(reason === "too-long" ? "phraseTooLong" : "phraseNoLetter") : "";
}

export default function SecretPhrase() {
  const field = useRef<HTMLInputElement>(null);
  const [language, setLanguage] = useState(() => scratchList("secret")?.language ?? document.documentElement.lang);
  const [isShown, setShown] = useState(false);
  const [problem, setProblem] = useState("");
  useLayoutEffect(() => field.current?.focus(), []);

  const start = async (): Promise<void> => {
    const phrase = field.current?.value ?? "";
    const found = await problemWith(phrase, language);
    setProblem(found);
    if (found) return field.current?.focus();
    keepScratch("secret", { title: t("secretPhrase"), language, words: [phrase] });
    forgetSave(saveKey("hangman", "secret"));
    goTo("hangman", "secret");
  };

  return (
    <main class="sheet hangman">
      <Header title={t("hangman")} />
      <form class="card" autocomplete="off" onSubmit={submitting(start)} onKeyDown={guardEnter}>
        <label class="title" for="phrase">
          {t("secretPhrase")}
        </label>
        <p id="phrase-help">{t("secretIntro")}</p>
        <div class="entry">
          {/* A password field would switch off the IME. */}
          <input
            {...plainField}
            {...notAPassword}
            id="phrase"
            ref={field}
            class={isShown ? undefined : "masked"}
            lang={language}
            dir="auto"
            aria-describedby="phrase-help phrase-problem"
            aria-invalid={problem !== ""}
          />
          <Button onClick={() => setShown(!isShown)}>{t(isShown ? "hide" : "show")}</Button>
        </div>
        <p class="problem" id="phrase-problem" role="alert">
          {problem}
        </p>
        <LanguageSelect value={language} onChange={setLanguage} />
        <div class="buttons">
          <Button primary>{t("start")}</Button>
        </div>
      </form>
    </main>
  );
}
