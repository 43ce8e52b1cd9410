// Leads back to a secret phrase or a Quick mix that was left in mid-game. No card on Home opens those.
import { t } from "../languages/play-text.ts";
import { unfinishedScratchGames } from "../model/lists/scratch.ts";
import { href } from "../platform/router.ts";
import { Button } from "../ui/Button.tsx";

/** Older ones are phrases from friends, which their links still open. */
const mostShown = 4;

export function CarryOn() {
  const unfinished = unfinishedScratchGames().slice(0, mostShown);
  if (unfinished.length === 0) return null;
  return (
    <div class="buttons">
      {unfinished.map(({ list, game }) => (
        <Button key={list.id} icon="resume" href={href(game, list.id)}>
          {t("carryOn")}: <bdi>{list.title}</bdi>
        </Button>
      ))}
    </div>
  );
}
