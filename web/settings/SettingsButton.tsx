// Opens the settings.
import { useState } from "preact/hooks";
import { later } from "../app/later.tsx";
import { t } from "../languages/play-text.ts";
import { IconButton } from "../ui/Button.tsx";

const SettingsDialog = later(() => import("./SettingsDialog.tsx"));

export function SettingsButton() {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <IconButton icon="settings" label={t("settings")} onClick={() => setOpen(true)} />
      {isOpen && <SettingsDialog onClose={() => setOpen(false)} />}
    </>
  );
}
