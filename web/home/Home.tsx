// The first screen: play first, then the choice of words.

import { useLayoutEffect } from "preact/hooks";
import { games, gamesFor } from "../games/games.ts";
import { SettingsButton } from "../games/SettingsButton.tsx";
import { interfaceLanguage } from "../languages/interface.ts";
import { t } from "../languages/play-text.ts";
import { answered, earlierGames } from "../model/handout/visit.ts";
import { library } from "../model/library/library.ts";
import type { Playable } from "../model/lists/list.ts";
import { shelf } from "../model/lists/shelf.ts";
import { news } from "../model/news.ts";
import { preferences } from "../model/preferences.ts";
import { isClassPage } from "../platform/page/data.ts";
import { href } from "../platform/router.ts";
import { Icon, type IconName } from "../ui/Icon.tsx";
import { later } from "../ui/later.tsx";
import { CarryOn } from "./CarryOn.tsx";
import { GameCard } from "./GameCard.tsx";
import { ListPicker } from "./ListPicker.tsx";
import { ListTools } from "./ListTools.tsx";
import { Logo } from "./Logo.tsx";
import { OfflineNote } from "./OfflineNote.tsx";
import "./Home.css";

const WhoseGame = later(() => import("./WhoseGame.tsx"));
const StorageWarning = later(() => import("../ui/StorageWarning.tsx"));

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
        {Object.values(games).map(
          ({ quickStart: way }) => way && <Way to={way.route} icon={way.icon} name={way.name()} blurb={way.blurb()} />,
        )}
      </div>
    </>
  );
}

function Games({ lists, chosen }: { lists: Playable[]; chosen: Playable }) {
  const { lesson } = chosen;
  const earlier = earlierGames(lists, chosen);
  const mustAsk = answered.value !== lesson?.seed && earlier.length > 0;
  return (
    <>
      {lesson && mustAsk ? (
        <WhoseGame seed={lesson.seed} games={earlier} />
      ) : (
        <div class="game-cards">
          {gamesFor(chosen).map((game) => (
            <GameCard key={game} game={game} list={chosen} />
          ))}
        </div>
      )}
      <ListTools list={chosen} hasGames={earlier.length > 0 && !mustAsk} />
      {lists.length > 1 && <ListPicker lists={lists} chosen={chosen} />}
    </>
  );
}

/** The user's own lists, then the built-in ones in the interface's language, then the others. */
function inOfferedOrder(lists: Playable[]): Playable[] {
  const isForeign = ({ origin, language }: Playable): number =>
    Number(origin === "built-in" && language !== interfaceLanguage.value.tag);
  return [...lists].sort((a, b) => isForeign(a) - isForeign(b));
}

export default function Home() {
  const { listId } = preferences.value;
  const lists = inOfferedOrder(shelf());
  const chosen = lists.find(({ id }) => id === listId) ?? lists.find(({ origin }) => origin === "built-in") ?? lists[0];
  const latest = news.value;
  useLayoutEffect(
    () => () => {
      news.value = "";
    },
    [],
  );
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
      {!isClassPage && <CarryOn />}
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
