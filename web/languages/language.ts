// What a file in translations/ must hold.
import type { Entry } from "../model/lists/list.ts";
import type { english } from "./en/all.ts";

/** A message that depends on the number `{n}` has a form for each of its language's plural categories. */
export type Message = string | Plural;
type Plural = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };

export interface Language {
  /** As its speakers write it. */
  name: string;
  dir: "ltr" | "rtl";
  animals: { title: string; entries: Entry[] };
  messages: { [Key in keyof typeof english]: (typeof english)[Key] extends string ? string : Plural };
}

/** What the build makes of one. Messages are in the order of the English ones, which saves repeating their keys. */
export interface BuiltLanguage {
  tag: string;
  name: string;
  dir: "ltr" | "rtl";
  animalsTitle: string;
  load(): Promise<{ messages: Message[]; animals: Entry[] }>;
}
