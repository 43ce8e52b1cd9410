// Chooses the screen for the address. This is the one list of screens.

import type { ComponentChildren } from "preact";
import { useErrorBoundary } from "preact/hooks";
import type { Game } from "../../wasm/js/types.ts";
import { allGames, games, gamesFor } from "../games/games.ts";
import { Play } from "../games/Play.tsx";
import { t } from "../languages/play-text.ts";
import { lacksName } from "../model/handout/visit.ts";
import { isOpen, isPhrase, type Playable, suitsTeams } from "../model/lists/list.ts";
import { classLists } from "../model/lists/shelf.ts";
import { isPlayerFixed } from "../model/players/players.ts";
import { engineNumber } from "../platform/engine.ts";
import { isClassPage, pageData } from "../platform/page/data.ts";
import { route } from "../platform/router.ts";
import { hasStorageFailed } from "../platform/storage-fault.ts";
import { later } from "../ui/later.tsx";
import { Notice } from "../ui/Notice.tsx";
import { WithList } from "./WithList.tsx";
import "../ui/tile.css";
import "../ui/inputs.css";
import "../ui/cards.css";

const About = later(() => import("../home/About.tsx"));
const Arrival = later(() => import("../home/Arrival.tsx"));
const Daily = later(() => import("../home/daily/Daily.tsx"));
const Editor = later(() => import("../teacher/editor/Editor.tsx"));
const Home = later(() => import("../home/Home.tsx"));
const LmsNotice = later(() => import("../ui/LmsNotice.tsx"));
const MyLists = later(() => import("../teacher/library/MyLists.tsx"));
const Players = later(() => import("../home/Players.tsx"));
const Progress = later(() => import("../home/Progress.tsx"));
const Review = later(() => import("../home/Review.tsx"));
const StorageNotice = later(() => import("../ui/StorageNotice.tsx"));
const Results = later(() => import("../teacher/results/Results.tsx"));
const Room = later(() => import("../teacher/teams/Room.tsx"));
const Share = later(() => import("../teacher/share/Share.tsx"));
const TeamSetup = later(() => import("../teacher/teams/TeamSetup.tsx"));
const Worksheets = later(() => import("../teacher/worksheets/Worksheets.tsx"));

/** A screen is given what follows its name in the address. */
type Screens = Record<string, (rest: string) => ComponentChildren>;

const onList = (suits: (list: Playable) => boolean, screen: (list: Playable) => ComponentChildren) => (id: string) => (
  <WithList id={id} suits={suits}>
    {screen}
  </WithList>
);

const isList = (list: Playable): boolean => !isPhrase(list);
const isOpenList = (list: Playable): boolean => isList(list) && isOpen(list);

const playing = (game: Game) =>
  onList(
    (list) => isList(list) || gamesFor(list).includes(game),
    (list) => (gamesFor(list).includes(game) && !lacksName(list.lesson) ? <Play game={game} list={list} /> : <Home />),
  );

const forEveryone: Screens = {
  ...Object.fromEntries(allGames.map((game) => [game, playing(game)])),
  teams: onList(suitsTeams, (list) => <TeamSetup list={list} />),
  room: onList(suitsTeams, (list) => <Room list={list} />),
  about: () => <About />,
  players: () => <Players />,
  review: () => <Review />,
  progress: onList(isOpenList, (list) => <Progress list={list} />),
};

const quickStarts = Object.values(games).flatMap(({ quickStart }) => quickStart ?? []);

const notOnClassPages: Screens = {
  ...Object.fromEntries(quickStarts.map(({ route, Screen }) => [route, () => <Screen />])),
  daily: () => <Daily />,
  new: () => <Editor />,
  lists: () => <MyLists />,
  results: (packed) => <Results isLink={packed !== ""} />,
  edit: onList(isOpenList, (list) => <Editor list={list} />),
  share: onList(isOpenList, (list) => <Share list={list} />),
  print: onList(isOpenList, (list) => <Worksheets list={list} />),
  open: (packed) => <Arrival by="link" packed={packed} />,
  phrase: (packed) => <Arrival by="phrase" packed={packed} />,
};

const screens = new Map(Object.entries(isClassPage ? forEveryone : { ...forEveryone, ...notOnClassPages }));

function Guard({ children }: { children: ComponentChildren }) {
  const [error] = useErrorBoundary();
  return error ? <Notice title={t("brokeTitle")}>{t("broke")}</Notice> : children;
}

export function App() {
  const restarts = engineNumber.value;
  if (isClassPage && !classLists.value) {
    return (
      <Guard key={restarts}>
        <Arrival by="file" packed={String(pageData.handout)} />
      </Guard>
    );
  }
  const [, name = "", rest = ""] = route.value.split("/");
  return (
    <>
      <Guard key={`${restarts} ${route.value}`}>{screens.get(name)?.(rest) ?? <Home />}</Guard>
      {isPlayerFixed.value ? <LmsNotice /> : hasStorageFailed.value && <StorageNotice />}
    </>
  );
}
