// Hand in, away from a summary: for results that were not handed in when the game ended.
import { useState } from "preact/hooks";
import { t } from "../../languages/tools-text.ts";
import type { Playable } from "../../model/lists/list.ts";
import { player } from "../../model/players/players.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { useAsync } from "../../ui/use-async.ts";
import { NameField, useName } from "./NameField.tsx";
import Results, { resultsOnDevice } from "./Results.tsx";

export function HandIn({ list, onClose }: { list: Playable; onClose(): void }) {
  const naming = useName();
  return (
    <Dialog title={t("handIn")} onClose={onClose}>
      <div class="stack">
        <NameField {...naming} />
        <Results list={list} name={naming.name} />
      </div>
    </Dialog>
  );
}

/** Opens HandIn. It is there only once the list has a result on this device. */
export default function HandInButton({ list }: { list: Playable }) {
  const [isOpen, setOpen] = useState(false);
  const found = useAsync(() => resultsOnDevice(list), [list.id, player.value.id]);
  if (!found || found.own.length + found.others.length === 0) return null;
  return (
    <>
      <div class="buttons">
        <Button icon="share" onClick={() => setOpen(true)}>
          {t("handIn")}
        </Button>
      </div>
      {isOpen && <HandIn list={list} onClose={() => setOpen(false)} />}
    </>
  );
}
