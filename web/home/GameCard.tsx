// The big link that opens a game on the chosen list, wherever the player left it.
import type { Game } from "../../wasm/js/types.ts";
import { games } from "../games/games.ts";
import type { Playable } from "../model/lists/list.ts";
import { href } from "../platform/router.ts";
import { Icon } from "../ui/Icon.tsx";
import "./GameCard.css";

export function GameCard({ game, list }: { game: Game; list: Playable }) {
  const { title, blurb, Picture } = games[game];
  // A long name, such as Galgenraten, gets smaller type so that it is not broken.
  const longestWord = Math.max(
    1,
    ...title(list)
      .split(" ")
      .map(({ length }) => length),
  );
  return (
    <a class={`game-card ${game}`} href={href(game, list.id)}>
      <span class="about-game">
        <strong dir="auto" style={{ "--letters": longestWord }}>
          {title(list)}
        </strong>{" "}
        <span>{blurb()}</span>{" "}
        <span class="go">
          <bdi>{list.title}</bdi>
          <Icon name="next" />
        </span>
      </span>
      <span class="game-picture">
        <Picture />
      </span>
    </a>
  );
}
