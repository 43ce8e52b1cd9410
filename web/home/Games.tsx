// The games on the chosen list, once a handout knows who is playing.
import { useEffect, useState } from "preact/hooks";
import { gamesFor } from "../games/games.ts";
import { mustAskName } from "../model/handout/visit.ts";
import type { Playable } from "../model/lists/list.ts";
import { later } from "../ui/later.tsx";
import { GameCard } from "./GameCard.tsx";

const Learning = later(() => import("./Learning.tsx"));
const WhoIsPlaying = later(() => import("./WhoIsPlaying.tsx"));

export function Games({ list }: { list: Playable }) {
  // Effects run after the paint, so the player's memory never delays the cards.
  const [isPainted, setPainted] = useState(false);
  useEffect(() => setPainted(true), []);
  if (list.lesson && mustAskName(list.lesson)) return <WhoIsPlaying lesson={list.lesson} />;
  return (
    <>
      <div class="game-cards">
        {gamesFor(list).map((game) => (
          <GameCard key={game} game={game} list={list} />
        ))}
      </div>
      {isPainted && <Learning list={list} />}
    </>
  );
}
