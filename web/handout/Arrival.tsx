// Opens what came from outside: a handout by link or in this very file, or a friend's phrase.
import { redirectTo } from "../app/router.ts";
import { useAsync } from "../app/use-async.ts";
import { t } from "../languages/tools-text.ts";
import { keepHandedLists } from "../library/changes.ts";
import { keepScratch } from "../lists/scratch.ts";
import { asPlayable, classLists } from "../lists/shelf.ts";
import { prefer } from "../settings/preferences.ts";
import { Notice } from "../ui/Notice.tsx";
import { unpackHandout, unpackPhrase } from "./handout.ts";
import { whyUnreadable } from "./reasons.ts";
import { answered } from "./visit.ts";

const openers = {
  async link(packed: string): Promise<void> {
    const lists = await unpackHandout(packed);
    await keepHandedLists(lists);
    prefer({ listId: lists[0]?.id });
    answered.set(undefined);
    redirectTo();
  },

  async phrase(packed: string): Promise<void> {
    const { phrase, language } = await unpackPhrase(packed);
    // The engine resumes a save only on the same phrase, so opening the link again gives no fresh guesses.
    keepScratch("friend", { title: t("friendsPhrase"), language, words: [phrase] });
    redirectTo("hangman", "friend");
  },

  async file(packed: string): Promise<void> {
    const lists = await unpackHandout(packed);
    classLists.set(lists.map(asPlayable));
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
