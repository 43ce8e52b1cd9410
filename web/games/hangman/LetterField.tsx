// Guesses from a real keyboard. Dead keys, IMEs and phones' keyboards only work in a text field, so there is one.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../languages/play-text.ts";
import { hasRealKeyboard, plainField } from "../../ui/typing.ts";
import { guessesIn, type Typing, typeOn } from "./long-letters.ts";

/** AltGr reports itself as Ctrl and Alt together, and a Mac's Option key types letters too. */
function isShortcut({ ctrlKey, altKey, metaKey, key }: KeyboardEvent): boolean {
  return metaKey || (ctrlKey !== altKey && (ctrlKey || /^[ -~]$/.test(key)));
}

let hasPressedEnter = false;

export const pressesEnterAfterLetters = (): boolean => hasPressedEnter;

interface Props {
  lang: string;
  /** The keys of several characters, with spaces between. What may begin one waits in the field for the next key. */
  longLetters: string;
  onLetter(letter: string): void;
}

export function LetterField({ lang, longLetters, onLetter }: Props) {
  const field = useRef<HTMLInputElement>(null);
  // Keys can come faster than the screen is drawn, so the handlers read the ref.
  const held = useRef("");
  const [shownHeld, showHeld] = useState("");
  // On a touch screen the screen keys can finish any word, so the field appears only once a real key is pressed.
  const [isWanted, setWanted] = useState(hasRealKeyboard);
  const long = longLetters.split(" ");

  const apply = (typing: Typing): void => {
    held.current = typing.held;
    showHeld(typing.held);
    if (field.current) field.current.value = typing.held;
    for (const guess of typing.guesses) onLetter(guess);
  };
  const type = (typed: string): void =>
    apply(longLetters ? typeOn(held.current, typed, long, lang) : { guesses: [typed], held: "" });
  const release = (): void => apply({ guesses: guessesIn(held.current, long, lang), held: "" });

  useLayoutEffect(() => {
    const isLost = document.activeElement === document.body;
    if (hasRealKeyboard()) field.current?.focus({ preventScroll: true });
    else if (isLost) document.querySelector<HTMLElement>(".board")?.focus({ preventScroll: true });
  }, []);

  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      const target = event.target instanceof Element ? event.target : null;
      const isInField = target === field.current;
      if (event.isComposing || isShortcut(event) || (!isInField && target?.closest("input, dialog"))) return;
      hasPressedEnter ||= isInField && event.key === "Enter";
      if (held.current && ["Enter", " ", "Backspace", "Escape"].includes(event.key)) {
        event.preventDefault();
        if (event.key === "Enter" || event.key === " ") release();
        else apply({ guesses: [], held: "" });
      }
      setWanted(true);
      if (field.current && ["Dead", "Process", "Unidentified"].includes(event.key)) {
        field.current.hidden = false;
        field.current.focus();
      }
      // Every key that types nothing has a name of several letters. Space presses the focused button.
      if (/^[A-Z][A-Za-z\d]+$|^\s*$/.test(event.key) || event.keyCode === 229) return;
      event.preventDefault();
      if (!event.repeat) type(event.key);
    };
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, [onLetter, longLetters, lang]);

  // Browsers disagree on whether the last input event comes before the end of a composition or after it.
  const takeText = (event: Event): void => {
    const input = field.current;
    if (!input || (event instanceof InputEvent && event.isComposing)) return;
    if (!input.value.startsWith(held.current)) held.current = "";
    const added = input.value.slice(held.current.length);
    if (added.trim()) type(added.trim());
    else if (added) release();
    else apply({ guesses: [], held: held.current });
  };

  return (
    <>
      <input
        {...plainField}
        ref={field}
        class="letter-field"
        hidden={!isWanted}
        lang={lang}
        aria-label={t("typeLetter")}
        placeholder={t("typeLetter")}
        onInput={takeText}
        onCompositionEnd={takeText}
      />
      {longLetters && (
        <p class="held-letter" role="status">
          {shownHeld && t("letterHeld", { letter: shownHeld })}
        </p>
      )}
    </>
  );
}
