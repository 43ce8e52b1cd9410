// Picks the language of a list or a phrase, which decides its keys and which letters count as the same.
import { useMemo } from "preact/hooks";
import { t } from "../languages/tools-text.ts";
import { fallbackOf, languageTags } from "../model/lists/world-languages.ts";
import { Select } from "./fields.tsx";

function displayNames(): Intl.DisplayNames {
  return new Intl.DisplayNames(document.documentElement.lang, { type: "language", languageDisplay: "standard" });
}

export const languageName = (tag: string): string => displayNames().of(tag) ?? tag;

export function LanguageSelect({ value, onChange }: { value: string; onChange(tag: string): void }) {
  const options = useMemo(() => {
    const names = displayNames();
    const order = new Intl.Collator(document.documentElement.lang);
    return [...new Set([...languageTags, value])]
      .map((tag): [string, string] => [tag, names.of(tag) ?? tag])
      .sort(([, a], [, b]) => order.compare(a, b));
  }, [value]);
  const other = fallbackOf(value);
  return (
    <>
      <Select label={t("language")} value={value} options={options} onChange={onChange} />
      {other && <p class="note">{t("fallsBack", { language: languageName(value), other: languageName(other) })}</p>}
    </>
  );
}
