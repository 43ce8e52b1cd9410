// Opens the settings.
import { useState } from "preact/hooks";
import { later } from "../app/later.tsx";
import { t } from "../languages/play-text.ts";
import type { Playable } from "../lists/list.ts";
import { IconButton } from "../ui/Button.tsx";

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
