// Guesses from a real keyboard. Dead keys, IMEs and phones' keyboards only work in a text field, so there is one.
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../languages/play-text.ts";
import { hasRealKeyboard, plainField } from "../../ui/typing.ts";

/** AltGr reports itself as Ctrl and Alt together, and a Mac's Option key types letters too. */
function isShortcut({ ctrlKey, altKey, metaKey, key }: KeyboardEvent): boolean {
  return metaKey || (ctrlKey !== altKey && (ctrlKey || /^[ -~]$/.test(key)));
}

let hasPressedEnter = false;

export const pressesEnterAfterLetters = (): boolean => hasPressedEnter;

export function LetterField({ lang, onLetter }: { lang: string; onLetter(letter: string): void }) {
  const field = useRef<HTMLInputElement>(null);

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
      if (["Dead", "Process", "Unidentified"].includes(event.key)) field.current?.focus();
      // Every key that types nothing has a name of several letters. Space presses the focused button.
      if (/^[A-Z][A-Za-z\d]+$|^\s*$/.test(event.key) || event.keyCode === 229) return;
      event.preventDefault();
      if (!event.repeat) onLetter(event.key);
    };
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, [onLetter]);

  // Browsers disagree on whether the last input event comes before the end of a composition or after it.
  const takeText = (event: Event): void => {
    const input = field.current;
    if (!input || (event instanceof InputEvent && event.isComposing)) return;
    const text = input.value.trim();
    input.value = "";
    if (text) onLetter(text);
  };

  return (
    <input
      {...plainField}
      ref={field}
      class="letter-field"
      lang={lang}
      aria-label={t("typeLetter")}
      placeholder={t("typeLetter")}
      onInput={takeText}
      onCompositionEnd={takeText}
    />
  );
}
