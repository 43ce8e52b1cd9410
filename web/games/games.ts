// The page's list of games, in the order in which they are offered.
import type { Game } from "../../wasm/js/types.ts";
import type { GameModule } from "../board/game.ts";
import type { Playable } from "../model/lists/list.ts";
import { hangman } from "./hangman/game.ts";
import { scramble } from "./scramble/game.ts";
import { spell } from "./spell/game.ts";

export const games: Record<Game, GameModule> = { hangman, scramble, spell };

export const allGames = Object.keys(games) as Game[];

/** The games that may be played on a list. */
export const gamesFor = (list: Playable): readonly Game[] => list.games ?? allGames;
