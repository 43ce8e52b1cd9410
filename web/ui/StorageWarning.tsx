// Says that lists exist only in this tab, and offers the way out.
import { t } from "../languages/tools-text.ts";
import { downloadBackup } from "../model/library/backup.ts";
import { Button } from "./Button.tsx";

export default function StorageWarning() {
  return (
    <div class="problem banner" role="alert">
      <p>{t("storageFailed")}</p>
      <Button icon="download" onClick={downloadBackup}>
        {t("backUp")}
      </Button>
    </div>
  );
}
