// Offers an earlier visit's game, or a fresh start.
import { goTo } from "../app/router.ts";
import { forgetSave, saveKey } from "../game/saves.ts";
import { t } from "../languages/tools-text.ts";
import { Button } from "../ui/Button.tsx";
import { answered, type EarlierGame } from "./visit.ts";

export default function WhoseGame({ seed, games }: { seed: number; games: EarlierGame[] }) {
  const carryOn = (): void => {
    answered.set(seed);
    if (games[0]) goTo(games[0].game, games[0].listId);
  };
  const startAfresh = (): void => {
    for (const { game, listId } of games) forgetSave(saveKey(game, listId));
    answered.set(seed);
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
