// Spell's own settings.
import type { SettingsProps } from "../../board/game.ts";
import { t } from "../../languages/tools-text.ts";
import { Select } from "../../ui/fields.tsx";
import { Switch } from "../../ui/Switch.tsx";

export default function Settings({ rules, onChange }: SettingsProps) {
  return (
    <>
      <Select
        label={t("spellPrompt")}
        value={rules.prompt}
        options={[
          ["automatic", t("automatic")],
          ["hear", t("promptHear")],
          ["clue", t("promptClue")],
          ["look", t("promptLook")],
        ]}
        onChange={(prompt) => onChange({ prompt })}
      />
      <Switch
        label={t("spellAccents")}
        value={rules.spellAccentsCount}
        onChange={(spellAccentsCount) => onChange({ spellAccentsCount })}
      />
    </>
  );
}
