// The games and settings that a teacher hands out.
import { allGames, games } from "../../games/games.ts";
import { RuleFields } from "../../games/RuleFields.tsx";
import { t } from "../../languages/tools-text.ts";
import type { Choices } from "../../model/handout/lesson.ts";
import type { Rules } from "../../model/rules.ts";
import { Choice } from "../../ui/fields.tsx";
import { Switch } from "../../ui/Switch.tsx";

export function LessonFields({ choices, onChange }: { choices: Choices; onChange(choices: Choices): void }) {
  const { rules } = choices;
  const change = (changes: Partial<Choices>): void => onChange({ ...choices, ...changes });
  const changeRules = (changes: Partial<Rules>): void => change({ rules: { ...rules, ...changes } });
  return (
    <div class="rows">
      <Choice
        label={t("games")}
        value={choices.games.length === 1 ? (choices.games[0] ?? "all") : "all"}
        options={[["all", t("both")], ...allGames.map((game) => [game, games[game].title()] as const)]}
        onChange={(game) => change({ games: game === "all" ? allGames : [game] })}
      />
      {/* The voices that count are those on the pupils' devices, so speech is always offered. */}
      <RuleFields canSay rules={rules} onChange={changeRules} forClass={{ choices, onChange: change }} />
      <Switch label={t("allowList")} value={rules.showList} onChange={(showList) => changeRules({ showList })} />
    </div>
  );
}
