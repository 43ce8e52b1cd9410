// Downloads the full page, for a USB stick.
import { t } from "../languages/tools-text.ts";
import { download } from "../storage/download.ts";
import { Button } from "../ui/Button.tsx";
import { copyOfPage } from "./copy.ts";

export function DownloadPageButton() {
  return (
    <Button icon="download" onClick={async () => download("Unsolved", "html", await copyOfPage())}>
      {t("downloadPage")}
    </Button>
  );
}
