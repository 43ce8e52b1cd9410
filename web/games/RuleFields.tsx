// The controls for Rules: each chosen game's own, then those that the games share.
import type { SettingsProps } from "../board/game.ts";
import { t } from "../languages/tools-text.ts";
import { Switch } from "../ui/Switch.tsx";
import { allGames, games } from "./games.ts";

export function RuleFields({ canSay, ...props }: SettingsProps & { canSay: boolean }) {
  const { rules, onChange, forClass } = props;
  const chosen = forClass?.choices.games ?? allGames;
  const needsSharedRules = chosen.some((game) => !games[game].isDictation);
  return (
    <>
      {chosen.map((game) => {
        const { Settings } = games[game];
        return <Settings key={game} {...props} />;
      })}
      <Switch label={t("showClues")} value={rules.clues} onChange={(clues) => onChange({ clues })} />
      {needsSharedRules && (
        <Switch
          label={t("accentsCount")}
          note={forClass ? t("accentsCountNote") : `${t("accentsCountNote")}. ${t("fromNextRound")}`}
          value={rules.accentsCount}
          onChange={(accentsCount) => onChange({ accentsCount })}
        />
      )}
      {needsSharedRules && canSay && (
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
