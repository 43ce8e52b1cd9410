// All the words, for the screens that come later in the file.
import { english } from "./en/all.ts";
import { translator } from "./translate.ts";

export const t = translator(english);
