// Says when a list's letters do not belong to its language, and offers the likely one.
import type { LanguageFit } from "../../import/language.ts";
import { t } from "../../languages/tools-text.ts";
import { Button } from "../../ui/Button.tsx";
import { languageName } from "../../ui/LanguageSelect.tsx";

interface Props {
  language: string;
  fit: LanguageFit | undefined;
  onChange(language: string): void;
}

export function LanguageAdvice({ language, fit, onChange }: Props) {
  const likely = fit?.likely;
  return (
    <div role="status">
      {fit && !fit.fits && (
        <div class="banner">
          <p>{t("lettersDoNotFit", { language: languageName(language), letters: fit.strangers.join(" ") })}</p>
          {likely && (
            <Button onClick={() => onChange(likely)}>{t("useLanguage", { language: languageName(likely) })}</Button>
          )}
        </div>
      )}
    </div>
  );
}
