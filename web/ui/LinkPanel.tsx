// A link to copy or to scan, or the reason why there is none.
import { useState } from "preact/hooks";
import { t } from "../languages/tools-text.ts";
import { hostedAddress } from "../platform/page/data.ts";
import { href } from "../platform/router.ts";
import { Button } from "./Button.tsx";
import { CopyButton } from "./CopyButton.tsx";
import { Dialog } from "./Dialog.tsx";
import { longestScannable, QrCode } from "./QrCode.tsx";

/** Mail and chat programs start to cut links not far beyond this. */
const longestLink = 8000;
const longestForClassroom = 2024;

export function LinkPanel({ kind, packed, title }: { kind: "open" | "phrase"; packed: string; title: string }) {
  const [isLarge, setLarge] = useState(false);
  if (!hostedAddress) return <p class="banner">{t(kind === "open" ? "noAddress" : "noAddressPhrase")}</p>;
  const link = hostedAddress + href(kind, packed);
  if (link.length > longestLink) return <p class="banner">{t("linkTooLong")}</p>;
  const isScannable = link.length <= longestScannable;
  return (
    <>
      <input
        type="text"
        readOnly
        dir="ltr"
        aria-label={t("link")}
        value={link}
        onFocus={(event) => event.currentTarget.select()}
      />
      <div class="buttons">
        <CopyButton primary label={t("copyLink")} text={link} />
        {isScannable && (
          <Button icon="expand" onClick={() => setLarge(true)}>
            {t("showLarge")}
          </Button>
        )}
      </div>
      {link.length > longestForClassroom && (
        <p class="problem">{t("tooLongForClassroom", { most: longestForClassroom })}</p>
      )}
      {isScannable ? <QrCode text={link} /> : <p class="banner">{t("qrTooLarge")}</p>}
      {isLarge && (
        <Dialog title={title} fillsScreen onClose={() => setLarge(false)}>
          <QrCode text={link} />
        </Dialog>
      )}
    </>
  );
}
