// The games on the chosen list, once a handout knows who is playing, and the row of smaller cards under them.
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { gamesFor } from "../games/games.ts";
import { mustAskName } from "../model/handout/visit.ts";
import type { Playable } from "../model/lists/list.ts";
import { later } from "../ui/later.tsx";
import { GameCard } from "./GameCard.tsx";
import "./Way.css";

const Learning = later(() => import("./Learning.tsx"));
const WhoIsPlaying = later(() => import("./WhoIsPlaying.tsx"));

/** `before` and `after` go on either side of Review. */
export function Games({
  list,
  before,
  after,
}: {
  list: Playable;
  before?: ComponentChildren;
  after?: ComponentChildren;
}) {
  // Effects run after the paint, so the player's memory never delays the cards.
  const [isPainted, setPainted] = useState(false);
  useEffect(() => setPainted(true), []);
  const unanswered = list.lesson && mustAskName(list.lesson) ? list.lesson : undefined;
  return (
    <>
      {unanswered ? (
        <WhoIsPlaying lesson={unanswered} />
      ) : (
        <div class="game-cards">
          {gamesFor(list).map((game) => (
            <GameCard key={game} game={game} list={list} />
          ))}
        </div>
      )}
      <div class="ways">
        {before}
        {isPainted && !unanswered && <Learning list={list} />}
        {after}
      </div>
    </>
  );
}
