// The words of Home and the two games, which come first in the file.
import { play } from "./en/play.ts";
import { translator } from "./translate.ts";

export const t = translator(play);
