// Sound lists and lessons for fast-check, and ways to damage a text or a JSON value.
import { deflateSync } from "node:zlib";
import * as fc from "fast-check";

const awkward = [..."aeiIİıßñéΣςبहि्ंกำ가かﾞ熊7 -_,'\"\\\n\0\u0301\u200C\u200D\u0600\u1100\u1161\uFEFF👩", "\uD800"];
const markup = ["</script>", "<!--", '"handout":"', "__proto__", "$&"];

export const text = fc
  .array(fc.oneof(fc.constantFrom(...awkward, ...markup), fc.string({ unit: "binary", maxLength: 2 })), {
    maxLength: 6,
  })
  .map((parts) => parts.join(""));

export const language = fc.constantFrom("en", "es", "tr", "de-CH", "ar", "hi", "ja", "sr-Latn", "tlh");

const row = fc.oneof(fc.tuple(text, text), fc.tuple(text, text, text.filter(Boolean)));

/** Its first entry has a letter, so it can be played. */
export const list = fc
  .tuple(text, language, text, fc.array(row, { maxLength: 5 }), fc.constantFrom({}, { letters: ["ch", "ll"] }))
  .map(([title, language, ending, more, letters]) => ({
    title,
    language,
    ...letters,
    entries: [[`o${ending}`, ""], ...more],
  }));

export const game = fc.constantFrom("hangman", "scramble", "spell");

const switches = "clues hints showList accentsCount sayWord isTest spellAccentsCount strikeOuts earlyYears".split(" ");

export const rules = fc.record(
  {
    wrongGuesses: fc.integer({ min: 1, max: 12 }),
    style: fc.constantFrom("classic", "one-word"),
    startLevel: fc.integer({ min: 0, max: 99 }),
    picture: fc.constantFrom("balloons", "classic"),
    prompt: fc.constantFrom("automatic", "hear", "clue", "look"),
    wordsInHandout: fc.oneof(fc.nat(6), fc.constant(9999)),
    ...Object.fromEntries(switches.map((name) => [name, fc.boolean()])),
  },
  { noNullPrototype: true },
);

export const handout = fc.record(
  {
    lists: fc.array(list, { minLength: 1, maxLength: 3 }),
    games: fc.uniqueArray(game, { minLength: 1 }),
    rules,
    hangmanTitle: text.map((title) => title.trim()),
  },
  { noNullPrototype: true },
);

/** As a link carries it, but by another deflater than the page's. */
export const packed = (content, version = 1) => `${version}.${deflateSync(content).toString("base64url")}z`;

/** A handout of either version, with a few of its values replaced. */
export const forgedHandout = () =>
  fc.tuple(handout, fc.constantFrom(1, 2), jsonDamage).map(([sent, version, damage]) => {
    const stamped = sent.lists.map((list, place) => ({ ...list, key: `k${place}`, edition: 1 }));
    return packed(damage(version === 1 ? sent : { ...sent, lists: stamped }), version);
  });

/** Anywhere, where fast-check's own integers would crowd at the ends. */
const place = fc.noBias(fc.nat(1_000_000));

/** A function that cuts a few stretches out of a text, and puts something of `insertion` in their place. */
export const textDamage = (insertion = text) =>
  fc.array(fc.tuple(place, fc.oneof(fc.nat(3), fc.nat(300)), insertion), { minLength: 1, maxLength: 3 }).map((edits) =>
    described(edits, (whole) =>
      edits.reduce((text, [where, length, added]) => {
        const at = where % (text.length + 1);
        return text.slice(0, at) + added + text.slice(at + length);
      }, whole),
    ),
  );

const subtag = fc.constantFrom("en", "EN", "und", "root", "zh", "abcd", "Latn", "u", "co", "x", "t", "419", "1996", "");
const oddValue = fc.oneof(
  fc.constantFrom(undefined, null, -1, 0, 1.5, 2, 13, 2 ** 31, 2 ** 32, 1e308, "", "a".repeat(501), [], [[]], {}),
  fc.array(subtag, { minLength: 1, maxLength: 5 }).map((subtags) => subtags.join("-")),
  fc.jsonValue({ maxDepth: 2 }),
  text,
);

/** A function that writes a value as JSON, with a few of its parts replaced, at any depth. */
export const jsonDamage = fc.array(fc.tuple(place, oddValue), { minLength: 1, maxLength: 2 }).map((edits) =>
  described(edits, (whole) => {
    const top = { value: structuredClone(whole) };
    for (const [where, value] of edits) {
      const slots = slotsOf(top);
      const [holder, key] = slots[where % slots.length];
      holder[key] = structuredClone(value);
    }
    return JSON.stringify(top.value) ?? "";
  }),
);

const slotsOf = (holder) =>
  holder && typeof holder === "object"
    ? Object.keys(holder).flatMap((key) => [[holder, key], ...slotsOf(holder[key])])
    : [];

/** So that a failure prints the edits, and not the function's source. */
const described = (edits, damage) => Object.assign(damage, { [fc.toStringMethod]: () => fc.stringify(edits) });
