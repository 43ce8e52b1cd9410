// The controls for Rules that a player and a teacher both have.
import { t } from "../languages/tools-text.ts";
import { mostWrongGuesses, type Rules } from "../model/rules.ts";
import { Choice, numbers, Select } from "../ui/fields.tsx";
import { Switch } from "../ui/Switch.tsx";

interface Props {
  rules: Rules;
  /** Whether to offer the spoken prompt. */
  canSay: boolean;
  /** Whether the rules apply to games that are under way. */
  isLive?: boolean;
  onChange(changes: Partial<Rules>): void;
}

export function RuleFields({ rules, canSay, isLive, onChange }: Props) {
  return (
    <>
      <Select
        label={t("wrongGuessesAllowed")}
        value={rules.wrongGuesses}
        options={numbers(1, mostWrongGuesses)}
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
      <Switch label={t("showClues")} value={rules.clues} onChange={(clues) => onChange({ clues })} />
      <Switch
        label={t("accentsCount")}
        note={isLive ? `${t("accentsCountNote")}. ${t("mayRestart")}` : t("accentsCountNote")}
        value={rules.accentsCount}
        onChange={(accentsCount) => onChange({ accentsCount })}
      />
      {canSay && (
        <Switch
          label={t("sayWord")}
          note={t("sayWordNote")}
          value={rules.sayWord}
          onChange={(sayWord) => onChange({ sayWord })}
        />
      )}
    </>
  );
}
