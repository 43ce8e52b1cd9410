// Opens what came from outside: a handout by link or in this very file, or a friend's phrase.

import { t } from "../languages/tools-text.ts";
import { unpackHandout, unpackPhrase } from "../model/handout/handout.ts";
import { askWhoIsPlaying } from "../model/handout/visit.ts";
import { keepHandedLists } from "../model/library/changes.ts";
import { keepFriendsPhrase, phraseGame } from "../model/lists/scratch.ts";
import { asPlayable, classLists } from "../model/lists/shelf.ts";
import { prefer } from "../model/preferences.ts";
import { redirectTo } from "../platform/router.ts";
import { Notice } from "../ui/Notice.tsx";
import { whyUnreadable } from "../ui/reasons.ts";
import { useAsync } from "../ui/use-async.ts";

const openers = {
  async link(packed: string): Promise<void> {
    const lists = await unpackHandout(packed);
    await keepHandedLists(lists);
    prefer({ listId: lists[0]?.id });
    askWhoIsPlaying();
    redirectTo();
  },

  async phrase(packed: string): Promise<void> {
    const { phrase, language } = await unpackPhrase(packed);
    redirectTo(phraseGame, keepFriendsPhrase({ title: t("friendsPhrase"), language, words: [phrase] }));
  },

  async file(packed: string): Promise<void> {
    const lists = await unpackHandout(packed);
    classLists.value = lists.map(asPlayable);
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
