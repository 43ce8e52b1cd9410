// Chooses the screen for the address.
import type { ComponentChildren } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { Play } from "../game/Play.tsx";
import { Home } from "../home/Home.tsx";
import { t } from "../languages/play-text.ts";
import { preferences } from "../settings/preferences.ts";
import { Notice } from "../ui/Notice.tsx";
import { later } from "./later.tsx";
import { route } from "./router.ts";
import { useStore } from "./store.ts";

const SecretPhrase = later(() => import("../hangman/SecretPhrase.tsx"));
const TypedWords = later(() => import("../scramble/TypedWords.tsx"));
const About = later(() => import("../about/About.tsx"));

function screenAt(path: string): ComponentChildren {
  const [, screen, id = ""] = path.split("/");
  if (screen === "hangman" || screen === "scramble") return <Play game={screen} listId={id} />;
  if (screen === "secret") return <SecretPhrase />;
  if (screen === "typed") return <TypedWords />;
  if (screen === "about") return <About />;
  return <Home />;
}

function Guard({ children }: { children: ComponentChildren }) {
  const [error] = useErrorBoundary();
  return error ? <Notice title={t("brokeTitle")}>{t("broke")}</Notice> : children;
}

export function App() {
  const path = useStore(route);
  useStore(preferences);
  return <Guard key={path}>{screenAt(path)}</Guard>;
}
