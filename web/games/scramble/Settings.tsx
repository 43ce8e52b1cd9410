// Scramble's own settings. A player needs none here, because the One word switch is on the board.
import type { SettingsProps } from "../../board/game.ts";
import { t } from "../../languages/tools-text.ts";
import { Choice, numbers, Select } from "../../ui/fields.tsx";
import { Switch } from "../../ui/Switch.tsx";

export default function Settings({ rules, onChange, forClass }: SettingsProps) {
  if (!forClass) return null;
  return (
    <>
      <Choice
        label={t("puzzles")}
        value={rules.style}
        options={[
          ["one-word", t("oneWord")],
          ["classic", t("classicStyle")],
        ]}
        onChange={(style) => onChange({ style })}
      />
      <Switch
        label={t("strikeOutLetters")}
        value={rules.strikeOuts}
        onChange={(strikeOuts) => onChange({ strikeOuts })}
      />
      <Select
        label={t("startLevel")}
        value={rules.startLevel}
        options={numbers(0, 5)}
        onChange={(startLevel) => onChange({ startLevel })}
      />
    </>
  );
}
