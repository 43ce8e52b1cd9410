// Spell, as the rest of the page knows it.
import type { GameModule } from "../../board/game.ts";
import { t } from "../../languages/play-text.ts";
import { later } from "../../ui/later.tsx";
import "./game.css";

export const spell: GameModule = {
  title: () => t("spell"),
  blurb: () => t("spellBlurb"),
  howToPlay: "aboutSpell",
  howTeamsScore: "spellScoring",
  shufflesLetters: false,
  isDictation: true,
  Picture: later(() => import("./CardPicture.tsx")),
  loadBoard: () => import("./Spell.tsx"),
  findVoice: async (list) => (await import("./speech.ts")).findVoice(list),
  Settings: later(() => import("./Settings.tsx")),
};
