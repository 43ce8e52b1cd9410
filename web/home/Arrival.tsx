// Opens what came from outside: a handout by link or in this very file, or a friend's phrase.

import { games, gamesFor } from "../games/games.ts";
import { t } from "../languages/tools-text.ts";
import { openClassLists } from "../model/handout/class-page.ts";
import type { Arrived } from "../model/handout/corrections.ts";
import { unpackHandout, unpackPhrase } from "../model/handout/handout.ts";
import { askWhoIsPlaying } from "../model/handout/visit.ts";
import { keepHandedLists } from "../model/library/changes.ts";
import type { Playable } from "../model/lists/list.ts";
import { keepFriendsPhrase, phraseGame } from "../model/lists/scratch.ts";
import { asPlayable, classLists } from "../model/lists/shelf.ts";
import { news } from "../model/news.ts";
import { prefer } from "../model/preferences.ts";
import { pageData } from "../platform/page/data.ts";
import { redirectTo } from "../platform/router.ts";
import { Notice } from "../ui/Notice.tsx";
import { whyUnreadable } from "../ui/reasons.ts";
import { useAsync } from "../ui/use-async.ts";

/** A line for Home if the handout has corrected a list, or is older than what the pupil has. */
function newsOf(arrived: readonly Arrived[]): string {
  const [updated, ...alsoUpdated] = arrived.filter(({ outcome }) => outcome === "updated");
  if (alsoUpdated.length > 0) return t("listsUpdated", { n: alsoUpdated.length + 1 });
  if (updated) return t("listUpdated", { title: updated.list.title });
  const outdated = arrived.find(({ outcome }) => outcome === "outdated");
  return outdated ? t("newerListKept", { title: outdated.list.title }) : "";
}

/** One game of the first list is graded. Home says which, if there is a choice. */
async function joinLms([list, ...otherLists]: readonly Playable[]): Promise<void> {
  const { joinCourse } = await import("../model/lms/launch.ts");
  const graded = list && joinCourse(list);
  if (!graded) return;
  prefer({ listId: list.id });
  if (otherLists.length > 0 || gamesFor(list).length > 1) {
    news.value = t("gradedGame", { game: games[graded].title(list), title: list.title });
  }
}

const openers = {
  async link(packed: string): Promise<void> {
    const arrived = await keepHandedLists(await unpackHandout(packed));
    news.value = newsOf(arrived);
    prefer({ listId: arrived[0]?.list.id, isPupil: true });
    askWhoIsPlaying();
    redirectTo();
  },

  async phrase(packed: string): Promise<void> {
    const { phrase, language } = await unpackPhrase(packed);
    redirectTo(phraseGame, keepFriendsPhrase({ title: t("friendsPhrase"), language, words: [phrase] }));
  },

  async file(packed: string): Promise<void> {
    const arrived = await openClassLists(await unpackHandout(packed));
    news.value = newsOf(arrived);
    const lists = arrived.map(({ list }) => asPlayable(list));
    if (pageData.isForLms) await joinLms(lists);
    classLists.value = lists;
  },
};

export default function Arrival({ by, packed }: { by: keyof typeof openers; packed: string }) {
  const what = by === "file" ? "file" : "link";
  const problem = useAsync(() => openers[by](packed).catch((error) => whyUnreadable(error, what)), []);
  if (!problem) return <main class="fallback">{t("loading")}</main>;
  return (
    <Notice title={t(by === "file" ? "cannotOpenFile" : "cannotOpenLink")} isDeadEnd={by === "file"}>
      {problem}
    </Notice>
  );
}
