// Class results: takes in what pupils hand in, and shows one handout at a time.
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { t } from "../../languages/tools-text.ts";
import { deleteResults, undoDeletion } from "../../model/class/edits.ts";
import { type Sheet, sheetsOf } from "../../model/class/sheets.ts";
import { type Change, collected, readCollected } from "../../model/class/store.ts";
import { broughtResults } from "../../model/drop.ts";
import type { Result } from "../../model/results/result.ts";
import { engine } from "../../platform/engine.ts";
import { redirectTo, route } from "../../platform/router.ts";
import { Button } from "../../ui/Button.tsx";
import { Select } from "../../ui/fields.tsx";
import { Header } from "../../ui/Header.tsx";
import { useAsync } from "../../ui/use-async.ts";
import { Intake } from "./Intake.tsx";
import { SheetView } from "./SheetView.tsx";
import { chosenSheet, namesAreHidden, receipt, receive } from "./state.ts";
import { detailOf, titleOf } from "./wording.ts";
import "./Results.css";

interface Deletion {
  sheet: Sheet;
  pupil?: string;
  undo: Change;
}

function Deleted({ deletion: { sheet, pupil }, onUndo }: { deletion: Deletion; onUndo(): void }) {
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => button.current?.focus(), []);
  const name = pupil && namesAreHidden.value ? t("classPupil") : (pupil ?? titleOf(sheet));
  return (
    <div class="banner screen-only">
      <p role="status">{t("classDeleted", { name })}</p>
      <Button buttonRef={button} onClick={onUndo}>
        {t("undo")}
      </Button>
    </div>
  );
}

function Screen() {
  // Read afresh each time, since a backup may have been restored meanwhile.
  const bindings = useAsync(async () => (await Promise.all([engine(), readCollected()]))[0], []);
  const [deletions, setDeletions] = useState<Deletion[]>([]);
  const kept = collected.value;
  const sheets = useMemo(() => sheetsOf(kept?.results.values() ?? []), [kept?.results]);
  const sheet = sheets.find(({ editions }) => editions.includes(chosenSheet.value)) ?? sheets[0];

  const brought = broughtResults.value;
  useLayoutEffect(() => {
    if (!brought) return;
    broughtResults.value = undefined;
    receive(brought);
  }, [brought]);
  useLayoutEffect(
    () => () => {
      receipt.value = undefined;
    },
    [],
  );

  const remove = async (from: Sheet, results: readonly Result[], pupil?: string): Promise<void> => {
    receipt.value = undefined;
    const undo = await deleteResults(from, results);
    // A second press finds nothing left to delete.
    if (undo.results?.some(([, result]) => result)) setDeletions((others) => [...others, { sheet: from, pupil, undo }]);
  };
  const restore = async (deletion: Deletion): Promise<void> => {
    document.querySelector("h1")?.focus({ preventScroll: true });
    setDeletions((all) => all.filter((other) => other !== deletion));
    await undoDeletion(deletion.undo);
    chosenSheet.value = deletion.sheet.id;
  };

  return (
    <main class={sheet ? "sheet class-results filled" : "sheet class-results"}>
      <Header title={t("classResults")} />
      {bindings && <Intake isFirst={!sheet} />}
      {deletions.map((deletion) => (
        <Deleted key={deletion.undo} deletion={deletion} onUndo={() => restore(deletion)} />
      ))}
      {sheet && sheets.length > 1 && (
        <div class="sheet-picker screen-only">
          <Select
            label={t("classHandout")}
            value={sheet.id}
            options={sheets.map((each) => [each.id, `${titleOf(each)} · ${detailOf(each)}`])}
            onChange={(id) => {
              chosenSheet.value = id;
            }}
          />
        </div>
      )}
      {bindings && kept && sheet && (
        <SheetView
          key={sheet.id}
          engine={bindings}
          sheet={sheet}
          notes={kept.notes}
          onDelete={(results, pupil) => remove(sheet, results, pupil)}
        />
      )}
    </main>
  );
}

/** A result's link is taken out of the address, so that a reload cannot bring back a result that has been deleted. */
export default function Results({ isLink }: { isLink: boolean }) {
  useLayoutEffect(() => {
    if (!isLink) return;
    broughtResults.value = [`#${route.value}`];
    redirectTo("results");
  }, [isLink]);
  return isLink ? null : <Screen />;
}
