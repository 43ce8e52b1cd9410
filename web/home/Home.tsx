// The first screen: play first, then the choice of words.

import { useLayoutEffect } from "preact/hooks";
import { later } from "../app/later.tsx";
import { href } from "../app/router.ts";
import { useStore } from "../app/store.ts";
import { answered, earlierGames } from "../handout/visit.ts";
import { t } from "../languages/play-text.ts";
import { library } from "../library/library.ts";
import type { Playable } from "../lists/list.ts";
import { useShelf } from "../lists/shelf.ts";
import { OfflineNote } from "../offline/OfflineNote.tsx";
import { isClassPage } from "../page/data.ts";
import { preferences } from "../settings/preferences.ts";
import { SettingsButton } from "../settings/SettingsButton.tsx";
import { Icon, type IconName } from "../ui/Icon.tsx";
import { GameCard } from "./GameCard.tsx";
import { ListPicker } from "./ListPicker.tsx";
import { ListTools } from "./ListTools.tsx";
import { Logo } from "./Logo.tsx";
import { news } from "./news.ts";

const WhoseGame = later(() => import("../handout/WhoseGame.tsx"));
const StorageWarning = later(() => import("../library/StorageWarning.tsx"));

const bothGames = ["hangman", "scramble"] as const;

function Way({ to, icon, name, blurb }: { to: string; icon: IconName; name: string; blurb: string }) {
  return (
    <a class="way" href={href(to)}>
      <span class="tile">
        <Icon name={icon} />
      </span>
      <span>
        <strong>{name}</strong> <small>{blurb}</small>
      </span>
    </a>
  );
}

function OwnWords() {
  return (
    <>
      <h2>{t("yourOwn")}</h2>
      <div class="ways">
        <Way to="new" icon="plus" name={t("newList")} blurb={t("newListBlurb")} />
        <Way to="secret" icon="lock" name={t("secretPhrase")} blurb={t("secretPhraseBlurb")} />
        <Way to="typed" icon="shuffle" name={t("typeWords")} blurb={t("typeWordsBlurb")} />
      </div>
    </>
  );
}

function Games({ lists, chosen }: { lists: Playable[]; chosen: Playable }) {
  const { lesson } = chosen;
  const earlier = earlierGames(lists, chosen);
  const mustAsk = useStore(answered) !== lesson?.seed && earlier.length > 0;
  return (
    <>
      {lesson && mustAsk ? (
        <WhoseGame seed={lesson.seed} games={earlier} />
      ) : (
        <div class="game-cards">
          {(lesson?.games ?? bothGames).map((game) => (
            <GameCard key={game} game={game} list={chosen} />
          ))}
        </div>
      )}
      <ListTools list={chosen} hasGames={earlier.length > 0 && !mustAsk} />
      {lists.length > 1 && <ListPicker lists={lists} chosen={chosen} />}
    </>
  );
}

export function Home() {
  const { listId } = useStore(preferences);
  const lists = useShelf();
  const chosen = lists.find(({ id }) => id === listId) ?? lists.find(({ origin }) => origin === "built-in") ?? lists[0];
  const latest = useStore(news);
  useLayoutEffect(() => () => news.set(""), []);
  return (
    <main class="sheet home">
      <header>
        <Logo />
        <SettingsButton list={chosen} />
        {!isClassPage && <p>{t("tagline")}</p>}
      </header>
      {library.value.hasUnsaved ? (
        <StorageWarning />
      ) : (
        latest && (
          <p class="banner" role="status">
            {latest}
          </p>
        )
      )}
      {chosen && <Games lists={lists} chosen={chosen} />}
      {!isClassPage && <OwnWords />}
      <footer>
        {!isClassPage && <a href={href("lists")}>{t("myLists")}</a>}
        <a href={href("about")}>{t("about")}</a>
        <OfflineNote />
      </footer>
    </main>
  );
}
