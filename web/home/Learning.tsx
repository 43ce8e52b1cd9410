// What the player's memory adds to Home: Review when words are due, and how much of the chosen list is known.
import { t } from "../languages/tools-text.ts";
import { library } from "../model/library/library.ts";
import { isOpen, type Playable } from "../model/lists/list.ts";
import { isTestAhead, lastPlayed } from "../model/memory/list-words.ts";
import { memoryOf } from "../model/memory/memory.ts";
import { progressOn } from "../model/memory/progress.ts";
import { hasWordsDue, leaveFinishedSitting, reviewGame } from "../model/memory/review.ts";
import { player } from "../model/players/players.ts";
import { href } from "../platform/router.ts";
import { Icon } from "../ui/Icon.tsx";
import { useAsync } from "../ui/use-async.ts";
import { KnownMeter } from "./KnownMeter.tsx";
import { useToday } from "./use-today.ts";
import "./Learning.css";

function PlayersLearning({ list, playerId }: { list: Playable; playerId: string }) {
  const day = useToday();
  const memory = useAsync(() => memoryOf(playerId), [day]);
  // Both come at once, so that what lies below them moves only once.
  const found = useAsync(async () => {
    if (!memory) return undefined;
    const isMeasured = lastPlayed(list, playerId) !== undefined && !isTestAhead(list, playerId);
    const [isDue, progress] = await Promise.all([
      hasWordsDue(playerId, memory),
      isMeasured && progressOn(list, playerId, memory),
    ]);
    return { isDue, progress, listId: list.id };
  }, [memory, list.id, library.value]);
  const isDue = found?.isDue;
  const meter = found?.listId === list.id && found.progress && <KnownMeter progress={found.progress} />;
  if (!isDue && !meter) return null;
  return (
    <>
      {isDue && (
        <a class={`way review ${reviewGame}`} href={href("review")} onClick={() => leaveFinishedSitting(playerId)}>
          <span class="tile">
            <Icon name="undo" />
          </span>
          <span>
            <strong>{t("review")}</strong> <small>{t("reviewBlurb")}</small>
          </span>
        </a>
      )}
      {meter &&
        (isOpen(list) ? (
          <a class="way" href={href("progress", list.id)}>
            {meter}
            <Icon name="next" />
          </a>
        ) : (
          <div class="way">{meter}</div>
        ))}
    </>
  );
}

/** Keyed, so that one player's figures never show under the next one's name. */
export default function Learning({ list }: { list: Playable }) {
  const { id } = player.value;
  return <PlayersLearning key={id} list={list} playerId={id} />;
}
