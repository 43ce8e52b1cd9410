// A sitting of Spell on the words that are due.
import { Play } from "../games/Play.tsx";
import { t } from "../languages/tools-text.ts";
import { openSitting, reviewGame } from "../model/memory/review.ts";
import { player } from "../model/players/players.ts";
import { Notice } from "../ui/Notice.tsx";
import { useAsync } from "../ui/use-async.ts";

function Sitting({ playerId }: { playerId: string }) {
  const list = useAsync(async () => (await openSitting(playerId, t("review"))) ?? null, []);
  if (list === undefined) return <main class="fallback">{t("loading")}</main>;
  if (list === null) return <Notice title={t("nothingDueTitle")}>{t("nothingDue")}</Notice>;
  return <Play game={reviewGame} list={list} />;
}

/** Keyed, because another tab can change who is playing. */
export default function Review() {
  const { id } = player.value;
  return <Sitting key={id} playerId={id} />;
}
