// Results in the three forms that reach a teacher: text to copy, a file, and a QR code for each.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../languages/tools-text.ts";
import { Unreadable } from "../../model/handout/pack.ts";
import type { Result } from "../../model/results/result.ts";
import { resultText } from "../../model/results/text.ts";
import { download, isoDate } from "../../platform/download.ts";
import { hostedAddress } from "../../platform/page/data.ts";
import { Button } from "../../ui/Button.tsx";
import { CopyButton } from "../../ui/CopyButton.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { longestScannable, QrCode } from "../../ui/QrCode.tsx";
import "./ResultText.css";

/** Undefined if one of them is past the format's limits. */
function textsOf(results: readonly Result[]): string[] | undefined {
  try {
    return results.map((result) => resultText(result, hostedAddress));
  } catch (error) {
    if (error instanceof Unreadable) return undefined;
    throw error;
  }
}

export function ResultText({ results }: { results: readonly Result[] }) {
  const [shown, show] = useState(0);
  const [isLarge, setLarge] = useState(false);
  const box = useRef<HTMLTextAreaElement>(null);
  // The button that had the focus has gone. A menu that has just chosen these results keeps it.
  useLayoutEffect(() => {
    if (document.activeElement instanceof HTMLSelectElement) return;
    box.current?.focus();
    box.current?.parentElement?.scrollIntoView({ block: "nearest" });
  }, []);

  const texts = textsOf(results);
  const result = results[shown];
  const code = texts?.[shown];
  if (!texts || !result || !code) return <p class="problem">{t("resultTooLarge")}</p>;

  const text = texts.join("\n\n");
  const names = new Set(results.map(({ name }) => name));
  const fileName = [
    names.size === 1 ? result.name : t("results"),
    result.list.title,
    isoDate(new Date(result.finishedAt)),
  ];
  const caption =
    results.length > 1 ? t("codeOf", { place: shown + 1, count: results.length, name: result.name }) : result.name;
  const isScannable = code.length <= longestScannable;
  const picture = isScannable ? <QrCode text={code} /> : <p class="banner">{t("resultNotScannable")}</p>;
  return (
    <div class="stack result-text">
      <p>{t("howToHandIn")}</p>
      <textarea
        ref={box}
        readOnly
        dir="ltr"
        rows={2}
        aria-label={t("result")}
        value={text}
        onFocus={(event) => event.currentTarget.select()}
      />
      <div class="buttons">
        <CopyButton primary label={t("copyResult")} text={text} />
        <Button icon="download" onClick={() => download(fileName.join(" "), "txt", `${text}\n`)}>
          {t("saveResult")}
        </Button>
        {isScannable && (
          <Button icon="expand" onClick={() => setLarge(true)}>
            {t("largerCode")}
          </Button>
        )}
      </div>
      {picture}
      {results.length > 1 && (
        <div class="row">
          <span role="status">{caption}</span>
          <Button icon="next" repeats onClick={() => show((shown + 1) % results.length)}>
            {t("nextCode")}
          </Button>
        </div>
      )}
      {isLarge && (
        <Dialog title={caption || result.list.title} fillsScreen onClose={() => setLarge(false)}>
          {picture}
        </Dialog>
      )}
    </div>
  );
}
