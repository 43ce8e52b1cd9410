// Puts a message into words, with its values and the right plural.

/** A message that depends on the number `{n}` has a form for each of its language's plural categories. */
export type Message = string | (Partial<Record<Intl.LDMLPluralRule, string>> & { other: string });

type Names<Text> = Text extends `${string}{${infer Name}}${infer Rest}` ? Name | Names<Rest> : never;
type NamesIn<M> = M extends string ? Names<M> : "n" | Names<M[keyof M]>;
type Values<M> = [NamesIn<M>] extends [never] ? [] : [values: Record<NamesIn<M>, string | number>];

/** The type checker takes the keys, and the values that each needs, from the English messages. */
export function translator<Messages extends Record<string, Message>>(english: Messages) {
  return <Key extends keyof Messages & string>(key: Key, ...[values]: Values<Messages[Key]>): string => {
    const given: Record<string, string | number> = values ?? {};
    const message = english[key] as Message;
    const text =
      typeof message === "string"
        ? message
        : (message[new Intl.PluralRules("en").select(Number(given.n))] ?? message.other);
    return text.replace(/\{(\w+)\}/g, (_, name: string) => given[name]?.toLocaleString("en") ?? "");
  };
}
