// Opens the settings.
import { useState } from "preact/hooks";
import { later } from "../app/later.tsx";
import { t } from "../languages/play-text.ts";
import { IconButton } from "../ui/Button.tsx";

const SettingsDialog = later(() => import("./SettingsDialog.tsx"));

/** On a handout the rules are the teacher's, and are not offered. */
export function SettingsButton({ hasOwnRules }: { hasOwnRules: boolean }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <IconButton icon="settings" label={t("settings")} onClick={() => setOpen(true)} />
      {isOpen && <SettingsDialog hasOwnRules={hasOwnRules} onClose={() => setOpen(false)} />}
    </>
  );
}
