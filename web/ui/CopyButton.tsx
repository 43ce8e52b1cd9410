// Copies text. Where the browser will not, it shows the text to be copied by hand.
import { useState } from "preact/hooks";
import { t } from "../languages/tools-text.ts";
import { Button } from "./Button.tsx";
import "./CopyButton.css";

export function CopyButton({ label, text, primary }: { label: string; text: string; primary?: boolean }) {
  const [last, setLast] = useState<{ text: string; isCopied: boolean }>();
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      setLast({ text, isCopied: true });
    } catch {
      setLast({ text, isCopied: false });
    }
  };
  const isCopied = last?.text === text ? last.isCopied : undefined;
  return (
    <>
      <Button primary={primary} icon={isCopied ? "check" : "copy"} onClick={copy}>
        {label}
      </Button>
      <span class="unseen" role="status">
        {isCopied && t("copied")}
      </span>
      {isCopied === false && (
        <label class="by-hand">
          {t("copyByHand")}
          <textarea readOnly value={text} ref={(field) => field?.select()} />
        </label>
      )}
    </>
  );
}
