// Downloads the full page, for a USB stick.
import { t } from "../languages/tools-text.ts";
import { download } from "../platform/download.ts";
import { copyOfPage } from "../platform/page/copy.ts";
import { Button } from "./Button.tsx";

export function DownloadPageButton() {
  return (
    <Button icon="download" onClick={async () => download("Unsolved", "html", await copyOfPage())}>
      {t("downloadPage")}
    </Button>
  );
}
