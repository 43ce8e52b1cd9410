// What a language's folder must hold: a language.ts, and a file for each topic in en/.
import type * as english from "./tools-topics.ts";

/** A message that depends on the number `{n}` has a form for each of its language's plural categories. */
export type Message = string | Plural;
type Plural = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };

/** By key. No two topics share a key. */
export type Messages = Record<string, Message>;

type English = typeof english;

/** One topic in another language, with exactly the keys that it has in English. */
export type Translated<Topic extends keyof English> = {
  [Key in keyof English[Topic]]: English[Topic][Key] extends string ? string : Plural;
};

/** The key of a message that takes no values. */
export type PlainKey = { [Topic in keyof English]: PlainKeyOf<English[Topic]> }[keyof English];
type PlainKeyOf<Topic> = {
  [Key in keyof Topic]: Topic[Key] extends `${string}{${string}` | object ? never : Key;
}[keyof Topic];

export interface Language {
  /** As its speakers write it. */
  name: string;
  dir: "ltr" | "rtl";
}

/** What the build makes of a language's folder. */
export interface BuiltLanguage extends Language {
  tag: string;
  load(): Promise<{ messages: Messages }>;
}
