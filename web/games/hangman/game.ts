// Hangman, as the rest of the page knows it.
import type { GameModule } from "../../board/game.ts";
import { t } from "../../languages/play-text.ts";
import { later } from "../../ui/later.tsx";
import "./game.css";

export const hangman: GameModule = {
  title: (list) => list?.lesson?.hangmanTitle || t("hangman"),
  blurb: () => t("hangmanBlurb"),
  howToPlay: "aboutHangman",
  howTeamsScore: "hangmanScoring",
  figure: "hints",
  shufflesLetters: false,
  guessesLetters: true,
  Picture: later(() => import("./CardPicture.tsx")),
  loadBoard: () => import("./Hangman.tsx"),
  Settings: later(() => import("./Settings.tsx")),
  quickStart: {
    route: "secret",
    icon: "lock",
    name: () => t("secretPhrase"),
    blurb: () => t("secretPhraseBlurb"),
    Screen: later(() => import("./SecretPhrase.tsx")),
  },
};
