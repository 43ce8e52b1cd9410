// All the words, for the screens that come later in the file.
import { play } from "./en/play.ts";
import { tools } from "./en/tools.ts";
import { worksheets } from "./en/worksheets.ts";
import { translator } from "./translate.ts";

export const t = translator({ ...play, ...tools, ...worksheets });
