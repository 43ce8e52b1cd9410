// The player's settings. Each takes effect at once.
import { useStore } from "../app/store.ts";
import { t } from "../languages/tools-text.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { Choice } from "../ui/fields.tsx";
import { prefer, preferences } from "./preferences.ts";
import { RuleFields } from "./RuleFields.tsx";

export default function SettingsDialog({ hasOwnRules, onClose }: { hasOwnRules: boolean; onClose(): void }) {
  const { rules, theme } = useStore(preferences);
  return (
    <Dialog title={t("settings")} onClose={onClose}>
      <div class="rows">
        {hasOwnRules && (
          <RuleFields rules={rules} onChange={(changes) => prefer({ rules: { ...rules, ...changes } })} />
        )}
        <Choice
          label={t("theme")}
          value={theme}
          options={[
            ["auto", t("automatic")],
            ["light", t("light")],
            ["dark", t("dark")],
          ]}
          onChange={(theme) => prefer({ theme })}
        />
      </div>
    </Dialog>
  );
}
