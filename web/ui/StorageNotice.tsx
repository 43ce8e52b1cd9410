// Says, on any screen, that the browser is not keeping what is played.
import { useState } from "preact/hooks";
import { t } from "../languages/tools-text.ts";
import { library } from "../model/library/library.ts";
import { IconButton } from "./Button.tsx";
import "./StorageNotice.css";

export default function StorageNotice() {
  const [isDismissed, setDismissed] = useState(false);
  // Lists that are not stored have a warning of their own, which offers a backup.
  if (isDismissed || library.value.hasUnsaved) return null;
  return (
    <div class="storage-notice" role="alert">
      {t("notKept")}
      <IconButton icon="close" label={t("gotIt")} onClick={() => setDismissed(true)} />
    </div>
  );
}
