// The lists that come with the page. Only the words of `animals` load before play can start.
import animals from "./built-in/animals.json";
import type { others } from "./built-in/others.ts";
import { type Entry, entryOf, type Playable } from "./list.ts";

type Id = "animals" | "everyday" | keyof typeof others;

const catalogue: (Pick<Playable, "title" | "language" | "isHard" | "hasPictures" | "rules"> & { id: Id })[] = [
  { id: "animals", title: "Animals", language: "en" },
  { id: "first", title: "First words", language: "en", hasPictures: true },
  { id: "food", title: "Food", language: "en" },
  { id: "nature", title: "Nature", language: "en" },
  { id: "space", title: "Space", language: "en" },
  { id: "school", title: "School", language: "en" },
  { id: "sports", title: "Sport and play", language: "en" },
  // With no clues, nobody could part three of its words, fill a struck tile, or tell "pair" from "pear" by ear.
  {
    id: "everyday",
    title: "Everyday words",
    language: "en",
    rules: { style: "one-word", strikeOuts: false, prompt: "look" },
  },
  { id: "tricky", title: "Tricky spellings", language: "en", isHard: true },
  { id: "rare", title: "Rare words", language: "en", isHard: true },
  { id: "animals-ar", title: "الحيوانات", language: "ar" },
  { id: "animals-de", title: "Tiere", language: "de" },
  { id: "animals-es", title: "Animales", language: "es" },
  { id: "animals-fr", title: "Animaux", language: "fr" },
  { id: "animals-pt", title: "Animais", language: "pt" },
];

async function entriesOf(id: Id): Promise<readonly Entry[]> {
  if (id === "everyday") return (await import("./built-in/everyday.ts")).everyday;
  const rows = id === "animals" ? animals : (await import("./built-in/others.ts")).others[id];
  return rows.map(entryOf);
}

export const builtInLists: readonly Playable[] = catalogue.map((list) => ({
  ...list,
  origin: "built-in",
  entries: () => entriesOf(list.id),
}));
