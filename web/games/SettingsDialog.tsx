// The player's settings. Each takes effect at once.

import translations from "built:translations";
import { interfaceLanguage } from "../languages/interface.ts";
import { t } from "../languages/tools-text.ts";
import type { Playable } from "../model/lists/list.ts";
import { prefer, preferences, preferRules } from "../model/preferences.ts";
import type { Rules } from "../model/rules.ts";
import { useVoice } from "../platform/voice.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { Choice, Select } from "../ui/fields.tsx";
import { Switch } from "../ui/Switch.tsx";
import { RuleFields } from "./RuleFields.tsx";

/** On a handout the rules are the teacher's, and these are not offered. */
function OwnRules({ rules, language }: { rules: Rules; language: string }) {
  const canSay = useVoice(language) !== undefined;
  return <RuleFields rules={rules} canSay={canSay} onChange={preferRules} />;
}

export default function SettingsDialog({ list, onClose }: { list: Playable | undefined; onClose(): void }) {
  const { rules, language, theme, letterCase, spacing, keyOrder, sounds } = preferences.value;
  return (
    <Dialog title={t("settings")} onClose={onClose}>
      <div class="rows">
        <Select
          label={t("language")}
          value={language || interfaceLanguage.value.tag}
          options={[["en", "English"], ...translations.map(({ tag, name }) => [tag, name] as const)]}
          onChange={(chosen) => prefer({ language: chosen })}
        />
        <Choice
          label={t("theme")}
          value={theme}
          options={[
            ["auto", t("automatic")],
            ["light", t("light")],
            ["dark", t("dark")],
          ]}
          onChange={(chosen) => prefer({ theme: chosen })}
        />
        {!list?.lesson?.rules.earlyYears && (
          <>
            <Choice
              label={t("letters")}
              value={letterCase}
              options={[
                ["as-written", t("asWritten")],
                ["capitals", t("capitals")],
                ["small", t("small")],
              ]}
              onChange={(chosen) => prefer({ letterCase: chosen })}
            />
            <Choice
              label={t("keyOrder")}
              value={keyOrder}
              options={[
                ["alphabet", t("alphabetOrder")],
                ["keyboard", t("keyboardOrder")],
              ]}
              onChange={(chosen) => prefer({ keyOrder: chosen })}
            />
          </>
        )}
        <Switch
          label={t("wideSpacing")}
          value={spacing === "wide"}
          onChange={(isOn) => prefer({ spacing: isOn ? "wide" : "normal" })}
        />
        <Switch label={t("sounds")} value={sounds} onChange={(isOn) => prefer({ sounds: isOn })} />
        {list && !list.lesson && <OwnRules rules={rules} language={list.language} />}
      </div>
    </Dialog>
  );
}
