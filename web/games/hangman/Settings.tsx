// Hangman's own settings.
import { maxWrongGuesses } from "../../../wasm/js/generated/facts.ts";
import type { SettingsProps } from "../../board/game.ts";
import { t } from "../../languages/tools-text.ts";
import { Choice, numbers, Select, TextField } from "../../ui/fields.tsx";
import { Switch } from "../../ui/Switch.tsx";

export default function Settings({ rules, onChange, forClass }: SettingsProps) {
  return (
    <>
      <Select
        label={t("wrongGuessesAllowed")}
        value={rules.wrongGuesses}
        options={numbers(1, maxWrongGuesses)}
        onChange={(wrongGuesses) => onChange({ wrongGuesses })}
      />
      <Choice
        label={t("picture")}
        value={rules.picture}
        options={[
          ["balloons", t("balloons")],
          ["classic", t("gallows")],
        ]}
        onChange={(picture) => onChange({ picture })}
      />
      {forClass && (
        <>
          {!rules.isTest && (
            <Switch label={t("allowHints")} value={rules.hints} onChange={(hints) => onChange({ hints })} />
          )}
          <TextField
            label={t("hangmanTitle")}
            value={forClass.choices.hangmanTitle}
            placeholder={t("hangman")}
            onChange={(hangmanTitle) => forClass.onChange({ hangmanTitle })}
          />
        </>
      )}
    </>
  );
}
