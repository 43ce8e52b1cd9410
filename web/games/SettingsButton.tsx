// Opens the settings.
import { useState } from "preact/hooks";
import { t } from "../languages/play-text.ts";
import type { Playable } from "../model/lists/list.ts";
import { IconButton } from "../ui/Button.tsx";
import { later } from "../ui/later.tsx";

const SettingsDialog = later(() => import("./SettingsDialog.tsx"));

export function SettingsButton({ list }: { list: Playable | undefined }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <IconButton icon="settings" label={t("settings")} onClick={() => setOpen(true)} />
      {isOpen && <SettingsDialog list={list} onClose={() => setOpen(false)} />}
    </>
  );
}
