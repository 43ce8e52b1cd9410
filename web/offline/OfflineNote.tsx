// Says that the page will open without a network, or that a newer release is waiting.
import { useStore } from "../app/store.ts";
import { t } from "../languages/play-text.ts";
import { Button } from "../ui/Button.tsx";
import { Icon } from "../ui/Icon.tsx";
import { offlineState } from "./install.ts";

export function OfflineNote() {
  const state = useStore(offlineState);
  return (
    <span class="offline" role="status">
      {state === "ready" && [<Icon name="check" />, t("readyOffline")]}
      {state === "outdated" && <Button onClick={() => location.reload()}>{t("update")}</Button>}
    </span>
  );
}
