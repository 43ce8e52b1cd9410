// The field that words are typed or pasted into.
import type { Ref } from "preact";
import { t } from "../../languages/tools-text.ts";

/** A text field takes seconds to lay out much more than this, so a longer paste is handled as a file. */
const longestPaste = 50_000;

interface Props {
  isAdding: boolean;
  text: string;
  language: string;
  fieldRef: Ref<HTMLTextAreaElement>;
  onChange(text: string): void;
  onPaste(): void;
  onLongPaste(file: File): void;
}

export function WordsField({ isAdding, text, language, fieldRef, onChange, onPaste, onLongPaste }: Props) {
  const paste = (event: ClipboardEvent): void => {
    onPaste();
    const pasted = event.clipboardData?.getData("text/plain") ?? "";
    if (pasted.length <= longestPaste) return;
    event.preventDefault();
    onLongPaste(new File([pasted], `${t("pasted")}.txt`));
  };
  return (
    <div class="words-field">
      <label class="title" for="words">
        {t(isAdding ? "addWords" : "words")}
      </label>
      <textarea
        id="words"
        class={isAdding ? undefined : "roomy"}
        ref={fieldRef}
        rows={3}
        lang={language}
        dir="auto"
        spellcheck={false}
        autocapitalize="none"
        placeholder={t("wordsExample")}
        value={text}
        onPaste={paste}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </div>
  );
}
