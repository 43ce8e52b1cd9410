// The ways to bring results in: a paste, files and the camera.
import { useRef, useState } from "preact/hooks";
import { t } from "../../languages/tools-text.ts";
import { Button } from "../../ui/Button.tsx";
import { FileButton } from "../../ui/FileButton.tsx";
import { Receipt } from "./Receipt.tsx";
import { Scanner } from "./Scanner.tsx";
import { receipt, receive } from "./state.ts";

/** A longer paste is read at once, since laying it out in the field would take longer than adding it. */
const longestPasteShown = 20_000;

export function Intake({ isFirst }: { isFirst: boolean }) {
  const field = useRef<HTMLTextAreaElement>(null);
  const [isScanning, setScanning] = useState(false);

  const add = async (): Promise<void> => {
    const box = field.current;
    const text = box?.value;
    if (!box || !text?.trim()) return box?.focus();
    const { problems } = await receive([text]);
    // A text with a problem stays, so that the teacher can find the line.
    if (problems.length === 0 && box.value === text) box.value = "";
  };
  const paste = (event: ClipboardEvent): void => {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    const files = [...(event.clipboardData?.files ?? [])];
    if (text ? text.length <= longestPasteShown : files.length === 0) return;
    event.preventDefault();
    receive(text ? [text] : files);
  };
  const startScanning = (): void => {
    receipt.value = undefined;
    setScanning(true);
  };

  return (
    <section class="card intake screen-only">
      {isFirst && <p>{t("classIntro")}</p>}
      <div class={isFirst ? "stack" : "intake-row"}>
        <textarea
          ref={field}
          rows={isFirst ? 4 : 1}
          aria-label={t("classField")}
          placeholder={t("classPasteHere")}
          spellcheck={false}
          autocomplete="off"
          onPaste={paste}
        />
        <div class="buttons">
          <Button primary icon="plus" onClick={add}>
            {t("classAdd")}
          </Button>
          <FileButton label={t("classFiles")} takesMany onFiles={receive} />
          <Button icon="camera" onClick={startScanning}>
            {t("classScan")}
          </Button>
        </div>
      </div>
      {isScanning ? <Scanner onClose={() => setScanning(false)} /> : <Receipt />}
    </section>
  );
}
