// The games and settings that a teacher hands out.

import { RuleFields } from "../../games/RuleFields.tsx";
import { t } from "../../languages/tools-text.ts";
import type { Choices } from "../../model/handout/lesson.ts";
import type { Rules } from "../../model/rules.ts";
import { Choice, numbers, Select, TextField } from "../../ui/fields.tsx";
import { Switch } from "../../ui/Switch.tsx";

export function LessonFields({ choices, onChange }: { choices: Choices; onChange(choices: Choices): void }) {
  const { games, rules, hangmanTitle } = choices;
  const setRules = (changes: Partial<Rules>): void => onChange({ ...choices, rules: { ...rules, ...changes } });
  return (
    <div class="rows">
      <Choice
        label={t("games")}
        value={games.length === 1 ? (games[0] ?? "both") : "both"}
        options={[
          ["both", t("both")],
          ["hangman", t("hangman")],
          ["scramble", t("scramble")],
        ]}
        onChange={(game) => onChange({ ...choices, games: game === "both" ? ["hangman", "scramble"] : [game] })}
      />
      <Choice
        label={t("puzzles")}
        value={rules.style}
        options={[
          ["one-word", t("oneWord")],
          ["classic", t("classicStyle")],
        ]}
        onChange={(style) => setRules({ style })}
      />
      <Select
        label={t("startLevel")}
        value={rules.startLevel}
        options={numbers(0, 5)}
        onChange={(startLevel) => setRules({ startLevel })}
      />
      {/* The voices that count are those on the pupils' devices. */}
      <RuleFields canSay rules={rules} onChange={setRules} />
      <Switch label={t("allowHints")} value={rules.hints} onChange={(hints) => setRules({ hints })} />
      <Switch label={t("allowList")} value={rules.showList} onChange={(showList) => setRules({ showList })} />
      <TextField
        label={t("hangmanTitle")}
        value={hangmanTitle}
        placeholder={t("hangman")}
        onChange={(title) => onChange({ ...choices, hangmanTitle: title })}
      />
    </div>
  );
}
