// Asks which letter a struck-out tile stands for, so that a puzzle can be solved by tapping alone.
import type { KeyView } from "../../../wasm/js/types.ts";
import { Keys } from "../../board/Keys.tsx";
import { t } from "../../languages/tools-text.ts";
import type { Script } from "../../model/lists/list.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import "./LetterPicker.css";

interface Props {
  keys: readonly KeyView[];
  script: Script;
  onPick(letter: string): void;
  onClose(): void;
}

export default function LetterPicker({ keys, script, onPick, onClose }: Props) {
  return (
    <Dialog title={t("whichLetter")} onClose={onClose}>
      <Keys keys={keys} script={script} onPress={onPick} />
    </Dialog>
  );
}
