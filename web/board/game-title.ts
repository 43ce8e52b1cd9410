// What a game is called on this list. A teacher may have renamed Hangman.
import type { Game } from "../../wasm/js/types.ts";
import { t } from "../languages/play-text.ts";
import type { Playable } from "../model/lists/list.ts";

export const gameTitle = (game: Game, { lesson }: Playable): string =>
  (game === "hangman" && lesson?.hangmanTitle) || t(game);
