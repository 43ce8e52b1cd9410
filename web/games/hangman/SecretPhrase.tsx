// One player types a phrase for another to guess.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../languages/tools-text.ts";
import { packPhrase } from "../../model/handout/handout.ts";
import { keepScratch, scratchList } from "../../model/lists/scratch.ts";
import { vet } from "../../model/lists/vet.ts";
import { forgetSave, saveKey } from "../../model/play/saves.ts";
import { goTo, route } from "../../platform/router.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Header } from "../../ui/Header.tsx";
import { LanguageSelect } from "../../ui/LanguageSelect.tsx";
import { LinkPanel } from "../../ui/LinkPanel.tsx";
import { onEnter, plainField } from "../../ui/typing.ts";
import "./SecretPhrase.css";

/** Ask password managers, by the attributes that each of them honours, to leave the field alone. */
const notAPassword = { "data-1p-ignore": "", "data-lpignore": "true", "data-bwignore": "" };

/** That of the phrase that is being answered, whose id is in the address, or else that of the last one typed here. */
const firstLanguage = (): string =>
  scratchList(route.peek().split("/")[2] ?? "secret")?.language ?? document.documentElement.lang;

export default function SecretPhrase() {
  const field = useRef<HTMLInputElement>(null);
  const [language, setLanguage] = useState(firstLanguage);
  const [isShown, setShown] = useState(false);
  const [problem, setProblem] = useState("");
  const [packed, setPacked] = useState("");
  useLayoutEffect(() => field.current?.focus(), []);

  const withPhrase = async (use: (phrase: string) => unknown): Promise<void> => {
    const phrase = field.current?.value ?? "";
    const reason = (await vet([{ word: phrase, clue: "" }], language)).leftOut.get(0);
    setProblem(reason ? t(reason === "too-long" ? "phraseTooLong" : "phraseNoLetter") : "");
    if (reason) field.current?.focus();
    else await use(phrase);
  };
  const start = (phrase: string): void => {
    keepScratch("secret", { title: t("secretPhrase"), language, words: [phrase] });
    forgetSave(saveKey("hangman", "secret"));
    goTo("hangman", "secret");
  };
  const send = async (phrase: string): Promise<void> => setPacked(await packPhrase(phrase, language));

  return (
    <main class="sheet hangman">
      <Header title={t("hangman")} />
      <div class="card">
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
            enterkeyhint="go"
            onKeyDown={onEnter(() => withPhrase(start))}
          />
          <Button onClick={() => setShown(!isShown)}>{t(isShown ? "hide" : "show")}</Button>
        </div>
        <p class="problem" id="phrase-problem" role="alert">
          {problem}
        </p>
        <LanguageSelect value={language} onChange={setLanguage} />
        <div class="buttons">
          <Button primary onClick={() => withPhrase(start)}>
            {t("start")}
          </Button>
          <Button icon="share" onClick={() => withPhrase(send)}>
            {t("sendPhrase")}
          </Button>
        </div>
      </div>
      {packed && (
        <Dialog title={t("sendToFriend")} onClose={() => setPacked("")}>
          <div class="stack">
            <LinkPanel kind="phrase" packed={packed} title={t("secretPhrase")} />
            <p class="note">{t("hiddenNotSecure")}</p>
          </div>
        </Dialog>
      )}
    </main>
  );
}
