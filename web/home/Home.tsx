// The first screen: play first, then the list in hand, then the teacher's tools.

import { games } from "../games/games.ts";
import { SettingsButton } from "../games/SettingsButton.tsx";
import { spokenOf } from "../languages/interface.ts";
import { t } from "../languages/play-text.ts";
import type { Playable } from "../model/lists/list.ts";
import { shelf } from "../model/lists/shelf.ts";
import { preferences } from "../model/preferences.ts";
import { isClassPage } from "../platform/page/data.ts";
import { href } from "../platform/router.ts";
import { CarryOn } from "./CarryOn.tsx";
import { DailyCard } from "./DailyCard.tsx";
import { Games } from "./Games.tsx";
import { ListInHand } from "./ListInHand.tsx";
import { Logo } from "./Logo.tsx";
import { News } from "./News.tsx";
import { OfflineNote } from "./OfflineNote.tsx";
import { PlayerButton } from "./PlayerButton.tsx";
import { PupilHome } from "./PupilHome.tsx";
import { TeacherTools } from "./TeacherTools.tsx";
import { Way } from "./Way.tsx";
import "./Home.css";

/** Goes by the browser's language and not the interface's, so that changing that leaves the list as it is. */
function firstList(lists: Playable[]): Playable | undefined {
  const tag = spokenOf(navigator.languages);
  return lists.find(({ origin, language }) => origin === "built-in" && language === tag) ?? lists[0];
}

export default function Home() {
  const { listId, isPupil } = preferences.value;
  const lists = shelf();
  const chosen = lists.find(({ id }) => id === listId) ?? firstList(lists);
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
      </header>
      <News />
      <CarryOn />
      <Games list={chosen} before={<DailyCard />} after={<ListInHand lists={lists} chosen={chosen} />} />
      <TeacherTools list={chosen} />
      <div class="ways">
        {Object.values(games).map(
          ({ quickStart: way }) => way && <Way to={way.route} icon={way.icon} name={way.name()} blurb={way.blurb()} />,
        )}
      </div>
      <footer>
        <p>{t("tagline")}</p>
        <a href={href("players")}>{t("players")}</a>
        <a href={href("about")}>{t("about")}</a>
        <OfflineNote />
      </footer>
    </main>
  );
}
