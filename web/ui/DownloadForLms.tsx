// Downloads a handout as a SCORM package.
import { useState } from "preact/hooks";
import { t } from "../languages/tools-text.ts";
import { scormPackage } from "../model/lms/package.ts";
import { download } from "../platform/download.ts";
import { copyOfPage } from "../platform/page/copy.ts";
import { Button } from "./Button.tsx";

interface Props {
  title: string;
  /** The handout as it is now, packed. Undefined if it cannot be made, which the caller explains. */
  pack(): Promise<string | undefined>;
}

export function DownloadForLms({ title, pack }: Props) {
  const [isDownloaded, setDownloaded] = useState(false);
  const save = async (): Promise<void> => {
    const packed = await pack();
    if (packed) download(title, "zip", scormPackage(await copyOfPage(packed, title), title));
    setDownloaded(packed !== undefined);
  };
  return (
    <>
      <div class="buttons">
        <Button icon="download" onClick={save}>
          {t("downloadForLms")}
        </Button>
      </div>
      <p class="banner" role="status">
        {isDownloaded && t("lmsDownloaded")}
      </p>
    </>
  );
}
