// The games on the chosen list, once a handout knows who is playing.
import { gamesFor } from "../games/games.ts";
import { mustAskName } from "../model/handout/visit.ts";
import type { Playable } from "../model/lists/list.ts";
import { later } from "../ui/later.tsx";
import { GameCard } from "./GameCard.tsx";

const WhoIsPlaying = later(() => import("./WhoIsPlaying.tsx"));

export function Games({ list }: { list: Playable }) {
  if (list.lesson && mustAskName(list.lesson)) return <WhoIsPlaying lesson={list.lesson} />;
  return (
    <div class="game-cards">
      {gamesFor(list).map((game) => (
        <GameCard key={game} game={game} list={list} />
      ))}
    </div>
  );
}
