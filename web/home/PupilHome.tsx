// What a pupil sees of a link or a class page: the teacher's lists and games, and no teacher's tools.
import { SettingsButton } from "../games/SettingsButton.tsx";
import { t } from "../languages/play-text.ts";
import { keyOf } from "../model/handout/hash.ts";
import type { Lesson } from "../model/handout/lesson.ts";
import { mustAskName } from "../model/handout/visit.ts";
import type { Playable } from "../model/lists/list.ts";
import { shelf } from "../model/lists/shelf.ts";
import { prefer } from "../model/preferences.ts";
import { isClassPage } from "../platform/page/data.ts";
import { href } from "../platform/router.ts";
import { useHeading } from "../ui/Header.tsx";
import { later } from "../ui/later.tsx";
import { Games } from "./Games.tsx";
import { ListInHand } from "./ListInHand.tsx";
import { News } from "./News.tsx";
import { OfflineNote } from "./OfflineNote.tsx";
import { PlayerButton } from "./PlayerButton.tsx";
import "./PupilHome.css";

const HandInButton = later(() => import("../board/hand-in/HandIn.tsx"));

interface Props {
  /** All that teachers have sent to this device, or that the class page holds. */
  lists: Playable[];
  chosen: Playable;
  lesson: Lesson;
}

/** A teacher who has tried her own link goes back to her list, and not to the pupils' copy of it. */
function leave({ id, stamp }: Playable): void {
  const original = shelf().find((list) => list.origin === "own" && keyOf(list.id) === stamp?.key);
  prefer({ isPupil: false, listId: original?.id ?? id });
}

export function PupilHome({ lists, chosen, lesson }: Props) {
  return (
    <main class="sheet home pupil">
      <header>
        <h1 tabIndex={-1} ref={useHeading(chosen.title)} dir="auto">
          {chosen.title}
        </h1>
        <PlayerButton lesson={lesson} />
        <SettingsButton list={chosen} />
      </header>
      <News />
      <Games
        list={chosen}
        after={
          lists.length > 1 &&
          !mustAskName(lesson) && <ListInHand lists={lists} chosen={chosen} isPupil={!isClassPage} />
        }
      />
      {!mustAskName(lesson) && <HandInButton list={chosen} />}
      <footer>
        {!isClassPage && (
          <a href={href()} onClick={() => leave(chosen)}>
            {t("leaveHandout")}
          </a>
        )}
        <a href={href("about")}>{t("about")}</a>
        <OfflineNote />
      </footer>
    </main>
  );
}
