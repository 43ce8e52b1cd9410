// Chooses the screen for the address.
import type { ComponentChildren } from "preact";
import { useErrorBoundary } from "preact/hooks";
import type { Game } from "../../wasm/js/types.ts";
import { Play } from "../game/Play.tsx";
import { Home } from "../home/Home.tsx";
import { interfaceLanguage } from "../languages/interface.ts";
import { t } from "../languages/play-text.ts";
import { isOpen, isPhrase, type Playable } from "../lists/list.ts";
import { classLists } from "../lists/shelf.ts";
import { WithList } from "../lists/WithList.tsx";
import { isClassPage, pageData } from "../page/data.ts";
import { Notice } from "../ui/Notice.tsx";
import { engineNumber } from "./engine.ts";
import { later } from "./later.tsx";
import { route } from "./router.ts";
import { useStore } from "./store.ts";

const About = later(() => import("../about/About.tsx"));
const Arrival = later(() => import("../handout/Arrival.tsx"));
const Editor = later(() => import("../editor/Editor.tsx"));
const MyLists = later(() => import("../library/MyLists.tsx"));
const Room = later(() => import("../teams/Room.tsx"));
const TeamSetup = later(() => import("../teams/TeamSetup.tsx"));
const SecretPhrase = later(() => import("../hangman/SecretPhrase.tsx"));
const Share = later(() => import("../share/Share.tsx"));
const TypedWords = later(() => import("../scramble/TypedWords.tsx"));
const Worksheets = later(() => import("../worksheets/Worksheets.tsx"));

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
