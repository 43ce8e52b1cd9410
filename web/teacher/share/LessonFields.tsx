// The single settings behind a preset. Those that do not matter to the chosen games are left out.
import { allGames, games } from "../../games/games.ts";
import { RuleFields } from "../../games/RuleFields.tsx";
import { t } from "../../languages/tools-text.ts";
import { type Choices, testRules } from "../../model/handout/lesson.ts";
import type { Rules } from "../../model/rules.ts";
import { Select } from "../../ui/fields.tsx";
import { Switch } from "../../ui/Switch.tsx";

const wordCounts = [0, 5, 10, 15, 20, 25, 30, 40, 50];

export function LessonFields({ choices, onChange }: { choices: Choices; onChange(choices: Choices): void }) {
  const { rules } = choices;
  const change = (changes: Partial<Choices>): void => onChange({ ...choices, ...changes });
  const changeRules = (changes: Partial<Rules>): void => change({ rules: { ...rules, ...changes } });
  return (
    <div class="rows">
      {allGames.map((game) => {
        const isChosen = choices.games.includes(game);
        const isLast = isChosen && choices.games.length === 1;
        const toggled = allGames.filter((each) => (each === game ? !isChosen : choices.games.includes(each)));
        return (
          <Switch
            key={game}
            label={games[game].title()}
            note={isLast ? t("oneGameAtLeast") : undefined}
            value={isChosen}
            onChange={() => change(isLast ? {} : { games: toggled })}
          />
        );
      })}
      <Select
        label={t("howManyWords")}
        value={rules.wordsInHandout}
        options={wordCounts.map((n) => [n, n ? String(n) : t("wholeList")])}
        onChange={(wordsInHandout) => changeRules({ wordsInHandout })}
      />
      <Switch
        label={t("oneTry")}
        note={t("oneTryNote")}
        value={rules.isTest}
        onChange={(isTest) => changeRules(isTest ? testRules : { isTest, hints: true, showList: true })}
      />
      <Switch
        label={t("smallAndAbc")}
        value={rules.earlyYears}
        onChange={(earlyYears) => changeRules({ earlyYears })}
      />
      {/* The voices that count are those on the pupils' devices, so speech is always offered. */}
      <RuleFields canSay rules={rules} onChange={changeRules} forClass={{ choices, onChange: change }} />
      {!rules.isTest && (
        <Switch label={t("allowList")} value={rules.showList} onChange={(showList) => changeRules({ showList })} />
      )}
    </div>
  );
}
