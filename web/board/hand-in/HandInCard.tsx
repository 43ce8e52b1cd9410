// Hand in, on the summary of a handout's game.
import { useState } from "preact/hooks";
import type { View } from "../../../wasm/js/types.ts";
import { t } from "../../languages/tools-text.ts";
import type { Match } from "../../model/play/match.ts";
import { Button } from "../../ui/Button.tsx";
import { later } from "../../ui/later.tsx";
import { NameField, type Naming } from "./NameField.tsx";

const Results = later(() => import("./Results.tsx"));

export function HandInCard({ match, view, naming }: { match: Match; view: View; naming: Naming }) {
  const [isOpen, setOpen] = useState(false);
  const open = (): void => {
    naming.keep();
    setOpen(true);
  };
  return (
    <section class="card hand-in">
      <h2>{t("forTeacher")}</h2>
      {view.isPractice && <p>{t("firstTry", { right: view.result.right, missed: view.result.missed })}</p>}
      <NameField {...naming} />
      {isOpen ? (
        <Results list={match.list} match={match} name={naming.name} />
      ) : (
        <div class="buttons">
          <Button primary icon="share" onClick={open}>
            {t("handIn")}
          </Button>
        </div>
      )}
    </section>
  );
}
