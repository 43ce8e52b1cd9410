// The messages of Home and the games, which come first in the file.
import * as topics from "./play-topics.ts";
import { translator } from "./translate.ts";

export const t = translator(topics);
