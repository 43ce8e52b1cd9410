// Says that the page will open without a network, or that a newer release is waiting.

import { t } from "../languages/play-text.ts";
import { offlineState } from "../platform/offline/install.ts";
import { Button } from "../ui/Button.tsx";
import { Icon } from "../ui/Icon.tsx";
import "./OfflineNote.css";

export function OfflineNote() {
  const state = offlineState.value;
  return (
    <span class="offline" role="status">
      {state === "ready" && [<Icon name="check" />, t("readyOffline")]}
      {state === "outdated" && <Button onClick={() => location.reload()}>{t("update")}</Button>}
    </span>
  );
}
