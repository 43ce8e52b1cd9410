// Every English message. Those of play must stay first, since a translation is looked up by a message's place.
import { play } from "./play.ts";
import { tools } from "./tools.ts";
import { worksheets } from "./worksheets.ts";

export const english = { ...play, ...tools, ...worksheets };
