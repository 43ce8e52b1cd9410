// The big link that starts a game on the chosen list.
import type { Game } from "../../wasm/js/types.ts";
import { gameTitle } from "../board/game-title.ts";
import { Balloons } from "../games/hangman/Balloons.tsx";
import { t } from "../languages/play-text.ts";
import type { Playable } from "../model/lists/list.ts";
import { forgetIfFinished, saveKey } from "../model/play/saves.ts";
import { href } from "../platform/router.ts";
import { Icon } from "../ui/Icon.tsx";

function Jumble() {
  return (
    <span class="jumble" aria-hidden="true" dir="ltr">
      {[..."rw?d"].map((letter) => (
        <span key={letter} class={letter === "?" ? "tile struck" : "tile"}>
          {letter}
        </span>
      ))}
    </span>
  );
}

export function GameCard({ game, list }: { game: Game; list: Playable }) {
  return (
    <a class={`game-card ${game}`} href={href(game, list.id)} onClick={() => forgetIfFinished(saveKey(game, list.id))}>
      <span class="about-game">
        <strong dir="auto">{gameTitle(game, list)}</strong> <span>{t(`${game}Blurb`)}</span>{" "}
        <span class="go">
          <bdi>{list.title}</bdi>
          <Icon name="next" />
        </span>
      </span>
      {game === "hangman" ? <Balloons status="playing" wrongGuessesAllowed={7} wrongGuessesLeft={7} /> : <Jumble />}
    </a>
  );
}
