// Scramble, as the rest of the page knows it.
import type { GameModule } from "../../board/game.ts";
import { t } from "../../languages/play-text.ts";
import { later } from "../../ui/later.tsx";

export const scramble: GameModule = {
  title: () => t("scramble"),
  blurb: () => t("scrambleBlurb"),
  howToPlay: "aboutScramble",
  howTeamsScore: "scrambleScoring",
  figure: "bestLevel",
  shufflesLetters: true,
  Picture: later(() => import("./CardPicture.tsx")),
  loadBoard: () => import("./Scramble.tsx"),
  Settings: later(() => import("./Settings.tsx")),
  quickStart: {
    route: "typed",
    icon: "shuffle",
    name: () => t("typeWords"),
    blurb: () => t("typeWordsBlurb"),
    Screen: later(() => import("./TypedWords.tsx")),
  },
};
