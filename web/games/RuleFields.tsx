// The controls for Rules: each game's own, then those that all games share.
import type { SettingsProps } from "../board/game.ts";
import { t } from "../languages/tools-text.ts";
import { Switch } from "../ui/Switch.tsx";
import { games } from "./games.ts";

export function RuleFields({ canSay, ...props }: SettingsProps & { canSay: boolean }) {
  const { rules, onChange, forClass } = props;
  return (
    <>
      {Object.values(games).map(({ Settings }) => (
        <Settings {...props} />
      ))}
      <Switch label={t("showClues")} value={rules.clues} onChange={(clues) => onChange({ clues })} />
      <Switch
        label={t("accentsCount")}
        note={forClass ? t("accentsCountNote") : `${t("accentsCountNote")}. ${t("fromNextRound")}`}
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
