// Every message, for the screens that come later in the file.
import * as topics from "./tools-topics.ts";
import { translator } from "./translate.ts";

export const t = translator(topics);
