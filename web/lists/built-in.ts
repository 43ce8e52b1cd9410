// The lists that come with the page. Only the first has its words ahead of play.
import animals from "./built-in/animals.json";
import type { Entry, Playable } from "./list.ts";

const titles = {
  animals: "Animals",
  food: "Food",
  nature: "Nature",
  space: "Space",
  school: "School",
  sports: "Sport and play",
  tricky: "Tricky spellings",
  rare: "Rare words",
};

async function entriesOf(id: keyof typeof titles): Promise<Entry[]> {
  const rows = id === "animals" ? animals : (await import("./built-in/others.ts")).others[id];
  return rows.map(([word = "", clue = ""]) => [word, clue]);
}

export const builtInLists: Playable[] = (Object.keys(titles) as (keyof typeof titles)[]).map((id) => ({
  id,
  title: titles[id],
  language: "en",
  origin: "built-in",
  isHard: id === "tricky" || id === "rare",
  entries: () => entriesOf(id),
}));
