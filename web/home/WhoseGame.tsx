// Offers an earlier visit's game, or a fresh start.

import { t } from "../languages/tools-text.ts";
import { answered, type EarlierGame } from "../model/handout/visit.ts";
import { forgetSave, saveKey } from "../model/play/saves.ts";
import { goTo } from "../platform/router.ts";
import { Button } from "../ui/Button.tsx";
import "./WhoseGame.css";

export default function WhoseGame({ seed, games }: { seed: number; games: EarlierGame[] }) {
  const carryOn = (): void => {
    answered.value = seed;
    if (games[0]) goTo(games[0].game, games[0].listId);
  };
  const startAfresh = (): void => {
    for (const { game, listId } of games) forgetSave(saveKey(game, listId));
    answered.value = seed;
    document.querySelector("h1")?.focus();
  };
  return (
    <section class="card whose-game">
      <h2>{t("whoseGame")}</h2>
      <div class="buttons">
        <Button primary onClick={carryOn}>
          {t("carryOn")}
        </Button>
        <Button onClick={startAfresh}>{t("newPlayer")}</Button>
      </div>
    </section>
  );
}
