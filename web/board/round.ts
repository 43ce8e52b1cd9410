// Small facts about a round, read from its view.
import type { View } from "../../wasm/js/types.ts";
import { t } from "../languages/play-text.ts";

export const nextLabel = (view: View): string => t(view.isLastRound ? "seeResults" : "next");

/** -1 for one player. */
export const teamInTurn = (view: View): number => view.teams.findIndex(({ hasTurn }) => hasTurn);
