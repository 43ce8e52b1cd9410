// What a game offers the page. games/games.ts lists the games, and no other code asks which one it has.
import type { ComponentChildren, FunctionComponent } from "preact";
import type { PlainKey } from "../languages/language.ts";
import type { Choices } from "../model/handout/lesson.ts";
import type { Playable } from "../model/lists/list.ts";
import type { Match, Moment } from "../model/play/match.ts";
import type { Rules } from "../model/rules.ts";
import type { IconName } from "../ui/Icon.tsx";

export interface GameModule {
  /** A function of the list, since a teacher may rename a game. */
  title(list?: Playable): string;
  /** A line for its card on Home. */
  blurb(): string;
  howToPlay: PlainKey;
  howTeamsScore: PlainKey;
  /** The third figure of its summary, after Right and Missed, if it has one. */
  figure?: "hints" | "bestLevel";
  shufflesLetters: boolean;
  /** Whether what a result holds as typed is the letters that were tried, and not an answer. */
  guessesLetters?: boolean;
  /** The picture on its card. */
  Picture: FunctionComponent;
  /** Not a lazy component, so that it can load while the list is being prepared. */
  loadBoard(): Promise<{ default: FunctionComponent<GameProps> }>;
  /** For a game that speaks: whether the device has a voice for the list. Asked before the first word is dealt. */
  findVoice?(list: Playable): Promise<boolean>;
  Settings: FunctionComponent<SettingsProps>;
  /** True if the player writes the word from a prompt. Such a game has its own rules for accents and speech. */
  isDictation?: boolean;
  /** A way to play it on words that are typed on the spot, with no list. */
  quickStart?: { route: string; icon: IconName; name(): string; blurb(): string; Screen: FunctionComponent };
}

export interface GameProps extends Moment {
  game: GameModule;
  match: Match;
  rules: Rules;
  /** From the screen around the game, in place of the game's own remark on the last move. */
  remark?: string;
  settingsButton: ComponentChildren;
}

export interface SettingsProps {
  rules: Rules;
  onChange(changes: Partial<Rules>): void;
  /** Given when a teacher is setting the game for a class, which has more to choose. */
  forClass?: { choices: Choices; onChange(changes: Partial<Choices>): void };
}
