// Puts a message into the interface's words, with its values and the right plural.
import { interfaceLanguage } from "./interface.ts";
import type { Message } from "./language.ts";

type Names<Text> = Text extends `${string}{${infer Name}}${infer Rest}` ? Name | Names<Rest> : never;
type NamesIn<M> = M extends string ? Names<M> : "n" | Names<M[keyof M]>;
type Values<M> = [NamesIn<M>] extends [never] ? [] : [values: Record<NamesIn<M>, string | number>];

/** They are slow to build, and every move has a plural in it. */
const pluralRules: Record<string, Intl.PluralRules> = {};

function inWords(message: Message, values: Record<string, string | number>): string {
  const { tag, dir } = interfaceLanguage.value;
  if (typeof message !== "string") {
    pluralRules[tag] ??= new Intl.PluralRules(tag);
    return inWords(message[pluralRules[tag].select(Number(values.n))] ?? message.other, values);
  }
  return message.replace(/\{(\w+)\}/g, (_, name: string) => {
    const value = values[name] ?? "";
    if (typeof value === "number") return value < 1000 ? String(value) : value.toLocaleString(tag);
    // Isolated, so that a Latin word does not carry the sentence's punctuation off with it.
    return dir === "rtl" ? `\u2068${value}\u2069` : value;
  });
}

/** The type checker takes the keys, and the values that each needs, from the English messages. */
export function translator<Messages extends Record<string, Message>>(english: Messages) {
  const keys = Object.keys(english);
  return <Key extends keyof Messages & string>(key: Key, ...[values]: Values<Messages[Key]>): string =>
    inWords(interfaceLanguage.value.messages[keys.indexOf(key)] ?? (english[key] as Message), values ?? {});
}
