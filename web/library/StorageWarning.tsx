// Says that lists exist only in this tab, and offers the way out.
import { t } from "../languages/tools-text.ts";
import { Button } from "../ui/Button.tsx";
import { downloadBackup } from "./backup.ts";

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
