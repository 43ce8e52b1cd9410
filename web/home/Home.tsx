// The first screen: play first, then the choice of words.

import { games } from "../games/games.ts";
import { SettingsButton } from "../games/SettingsButton.tsx";
import { interfaceLanguage } from "../languages/interface.ts";
import { t } from "../languages/play-text.ts";
import type { Playable } from "../model/lists/list.ts";
import { shelf } from "../model/lists/shelf.ts";
import { preferences } from "../model/preferences.ts";
import { isClassPage } from "../platform/page/data.ts";
import { href } from "../platform/router.ts";
import { Icon, type IconName } from "../ui/Icon.tsx";
import { CarryOn } from "./CarryOn.tsx";
import { Games } from "./Games.tsx";
import { ListPicker } from "./ListPicker.tsx";
import { ListTools } from "./ListTools.tsx";
import { Logo } from "./Logo.tsx";
import { News } from "./News.tsx";
import { OfflineNote } from "./OfflineNote.tsx";
import { PlayerButton } from "./PlayerButton.tsx";
import { PupilHome } from "./PupilHome.tsx";
import "./Home.css";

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

/** The user's own lists, then the built-in ones in the interface's language, then the others. */
function inOfferedOrder(lists: Playable[]): Playable[] {
  const isForeign = ({ origin, language }: Playable): number =>
    Number(origin === "built-in" && language !== interfaceLanguage.value.tag);
  return [...lists].sort((a, b) => isForeign(a) - isForeign(b));
}

export default function Home() {
  const { listId, isPupil } = preferences.value;
  const lists = inOfferedOrder(shelf());
  const chosen = lists.find(({ id }) => id === listId) ?? lists.find(({ origin }) => origin === "built-in") ?? lists[0];
  if (!chosen) return null;
  if (chosen.lesson && (isPupil || isClassPage)) {
    return <PupilHome lists={lists.filter(({ lesson }) => lesson)} chosen={chosen} lesson={chosen.lesson} />;
  }
  return (
    <main class="sheet home">
      <header>
        <Logo />
        <PlayerButton lesson={chosen.lesson} />
        <SettingsButton list={chosen} />
        <p>{t("tagline")}</p>
      </header>
      <News />
      <CarryOn />
      <Games list={chosen} />
      <ListTools list={chosen} />
      <ListPicker lists={lists} chosen={chosen} />
      <OwnWords />
      <footer>
        <a href={href("lists")}>{t("myLists")}</a>
        <a href={href("players")}>{t("players")}</a>
        <a href={href("about")}>{t("about")}</a>
        <OfflineNote />
      </footer>
    </main>
  );
}
