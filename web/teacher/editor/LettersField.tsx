// Letters of several characters, such as Welsh "ll" or a phonics lesson's "igh". Each is one tile and one key.
import { useState } from "preact/hooks";
import { maxNamedLetterLength, maxNamedLetters } from "../../../wasm/js/generated/facts.ts";
import { t } from "../../languages/tools-text.ts";
import { lettersOffered } from "../../model/lists/world-languages.ts";
import { Button } from "../../ui/Button.tsx";
import { shortened } from "../../ui/left-out.ts";
import { plainField } from "../../ui/typing.ts";

/** As a teacher types them: between spaces, commas or other marks. An apostrophe may be part of one, as in Breton. */
export const lettersIn = (text: string): string[] => [...new Set(text.normalize().match(/[\p{L}\p{M}'’·]{2,}/gu))];

interface Props {
  text: string;
  language: string;
  onChange(text: string): void;
}

export function LettersField({ text, language, onChange }: Props) {
  const [isOpen, setOpen] = useState(false);
  const offered = lettersOffered(language).join(" ");
  const ignored = lettersIn(text).filter(
    (letter, place) => place >= maxNamedLetters || [...letter].length > maxNamedLetterLength,
  );
  return (
    <>
      {offered && !text && !isOpen && (
        <div class="banner">
          <p>{t("lettersOffer", { letters: offered })}</p>
          <Button onClick={() => onChange(offered)}>{t("useLetters")}</Button>
        </div>
      )}
      <details
        class="letters-field"
        open={isOpen || text !== ""}
        onToggle={(event) => setOpen(event.currentTarget.open)}
      >
        <summary>{t("longLetters")}</summary>
        <input
          {...plainField}
          lang={language}
          dir="auto"
          aria-label={t("longLetters")}
          aria-describedby="letters-note"
          placeholder={offered || "sh ch igh"}
          value={text}
          onInput={(event) => onChange(event.currentTarget.value)}
        />
        <p class="note" id="letters-note">
          {t("longLettersNote")}
        </p>
        {ignored.length > 0 && (
          <p class="problem" role="alert">
            {t("lettersIgnored", {
              letters: shortened(ignored.join(" ")),
              most: maxNamedLetters,
              length: maxNamedLetterLength,
            })}
          </p>
        )}
        {offered && !text && <Button onClick={() => onChange(offered)}>{offered}</Button>}
      </details>
    </>
  );
}
