// Warns of the words that a test would have to show, because nothing else can prompt for them.
import { games } from "../../games/games.ts";
import { t } from "../../languages/tools-text.ts";
import type { Choices } from "../../model/handout/lesson.ts";
import type { Playable } from "../../model/lists/list.ts";
import { prepareList } from "../../model/lists/prepare.ts";
import { href } from "../../platform/router.ts";
import { Button } from "../../ui/Button.tsx";
import { useAsync } from "../../ui/use-async.ts";

const mostNamed = 8;

async function wordsWithoutPrompt(list: Playable, signal: AbortSignal): Promise<string[]> {
  const prepared = await prepareList(await list.entries(), list.language, { signal });
  const words = prepared.wordsWithoutPrompt();
  prepared.free();
  return words;
}

function Warning({ list }: { list: Playable }) {
  const words = useAsync((signal) => wordsWithoutPrompt(list, signal), [list.changedAt]);
  if (!words?.length) return null;
  const named =
    words.slice(0, mostNamed).join(", ") + (words.length > mostNamed ? ` (+${words.length - mostNamed})` : "");
  return (
    <div class="banner problem" role="status">
      <p>{t("shownWithoutVoice", { words: named })}</p>
      {list.origin === "own" && (
        <Button icon="pencil" href={href("edit", list.id)}>
          {t("edit")}
        </Button>
      )}
    </div>
  );
}

export function ShownWords({ lists, choices }: { lists: readonly Playable[]; choices: Choices }) {
  const { rules } = choices;
  const isPrompted = choices.games.some((game) => games[game].isDictation);
  if (!isPrompted || !rules.isTest || rules.prompt === "look") return null;
  return lists.map((list) => <Warning key={list.id} list={list} />);
}
