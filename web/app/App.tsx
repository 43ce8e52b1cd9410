// Chooses the screen for the address.
import type { ComponentChildren } from "preact";
import { useErrorBoundary } from "preact/hooks";
import type { Game } from "../../wasm/js/types.ts";
import { Play } from "../games/Play.tsx";
import { Home } from "../home/Home.tsx";
import { interfaceLanguage } from "../languages/interface.ts";
import { t } from "../languages/play-text.ts";
import { isOpen, isPhrase, type Playable } from "../model/lists/list.ts";
import { classLists } from "../model/lists/shelf.ts";
import { engineNumber } from "../platform/engine.ts";
import { isClassPage, pageData } from "../platform/page/data.ts";
import { route } from "../platform/router.ts";
import { useStore } from "../platform/store.ts";
import { later } from "../ui/later.tsx";
import { Notice } from "../ui/Notice.tsx";
import { WithList } from "./WithList.tsx";

const About = later(() => import("../home/About.tsx"));
const Arrival = later(() => import("../home/Arrival.tsx"));
const Editor = later(() => import("../teacher/editor/Editor.tsx"));
const MyLists = later(() => import("../teacher/library/MyLists.tsx"));
const Room = later(() => import("../teacher/teams/Room.tsx"));
const TeamSetup = later(() => import("../teacher/teams/TeamSetup.tsx"));
const SecretPhrase = later(() => import("../games/hangman/SecretPhrase.tsx"));
const Share = later(() => import("../teacher/share/Share.tsx"));
const TypedWords = later(() => import("../games/scramble/TypedWords.tsx"));
const Worksheets = later(() => import("../teacher/worksheets/Worksheets.tsx"));

/** A screen takes what follows its name in the address. */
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
    (list) => game === "hangman" || isList(list),
    (list) => (list.lesson?.games.includes(game) === false ? <Home /> : <Play game={game} list={list} />),
  );

const forEveryone: Screens = {
  hangman: playing("hangman"),
  scramble: playing("scramble"),
  teams: onList(isList, (list) => <TeamSetup list={list} />),
  room: onList(isList, (list) => <Room list={list} />),
  about: () => <About />,
};

const notOnClassPages: Screens = {
  secret: () => <SecretPhrase />,
  typed: () => <TypedWords />,
  new: () => <Editor />,
  lists: () => <MyLists />,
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
  const path = useStore(route);
  const isUnpacked = useStore(classLists) !== undefined;
  const restarts = useStore(engineNumber);
  useStore(interfaceLanguage);
  if (isClassPage && !isUnpacked) {
    return (
      <Guard key={restarts}>
        <Arrival by="file" packed={String(pageData.handout)} />
      </Guard>
    );
  }
  const [, name = "", rest = ""] = path.split("/");
  return <Guard key={`${restarts} ${path}`}>{screens.get(name)?.(rest) ?? <Home />}</Guard>;
}
