// Says who is playing, and lets someone else take over. Someone who plays alone never sees it.
import { t } from "../languages/play-text.ts";
import type { Lesson } from "../model/handout/lesson.ts";
import { askWhoIsPlaying, mustAskName } from "../model/handout/visit.ts";
import { isPlayerFixed, player, players } from "../model/players/players.ts";
import { goTo } from "../platform/router.ts";
import { Button } from "../ui/Button.tsx";

export function PlayerButton({ lesson }: { lesson?: Lesson }) {
  const { name } = player.value;
  const isAlone = !lesson && players.value.length === 1 && !name;
  if (isAlone || (lesson && mustAskName(lesson))) return null;
  return (
    <Button
      icon="player"
      title={t("changePlayer")}
      onClick={lesson && !isPlayerFixed.value ? askWhoIsPlaying : () => goTo("players")}
    >
      {name && <span class="unseen">{t("changePlayer")}: </span>}
      <bdi>{name || t("changePlayer")}</bdi>
    </Button>
  );
}
