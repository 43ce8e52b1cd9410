// Puts a message into the interface's words, with its values and the right plural.
import { withoutBidiControls } from "../platform/bidi.ts";
import { interfaceLanguage } from "./interface.ts";
import type { Message, Messages } from "./language.ts";

type Names<Text> = Text extends `${string}{${infer Name}}${infer Rest}` ? Name | Names<Rest> : never;
type NamesIn<M> = M extends string ? Names<M> : "n" | Names<M[keyof M]>;
type Values<M> = [NamesIn<M>] extends [never] ? [] : [values: Record<NamesIn<M>, string | number>];

/** Every topic's messages as one type. A value that suits each function of a union has all of their parameter types. */
type Merged<Topic> = (Topic extends unknown ? (topic: Topic) => void : never) extends (all: infer All) => void
  ? All
  : never;

const pluralRules: Record<string, Intl.PluralRules> = {};

/** An Intl object is slow to build, so English does without, and the others build theirs once. */
function pluralCategory(tag: string, n: number): Intl.LDMLPluralRule {
  if (tag === "en") return n === 1 ? "one" : "other";
  pluralRules[tag] ??= new Intl.PluralRules(tag);
  return pluralRules[tag].select(n);
}

function inWords(message: Message, values: Record<string, string | number>): string {
  const { tag, dir } = interfaceLanguage.value;
  const text =
    typeof message === "string" ? message : (message[pluralCategory(tag, Number(values.n))] ?? message.other);
  return text.replace(/\{(\w+)\}/g, (_, name: string) => {
    const value = values[name] ?? "";
    if (typeof value === "number") return value < 1000 ? String(value) : value.toLocaleString(tag);
    const plain = withoutBidiControls(value);
    // Isolated, so that a Latin word does not change the direction of the punctuation beside it.
    return dir === "rtl" ? `\u2068${plain}\u2069` : plain;
  });
}

/** The type checker takes the keys, and the values that each needs, from these English topics. */
export function translator<Topics extends Record<keyof Topics, Messages>>(topics: Topics) {
  type English = Merged<Topics[keyof Topics]>;
  const english: Messages = Object.assign({}, ...Object.values(topics));
  return <Key extends keyof English & string>(key: Key, ...[values]: Values<English[Key]>): string =>
    inWords(interfaceLanguage.value.messages[key] ?? (english[key] as Message), values ?? {});
}
