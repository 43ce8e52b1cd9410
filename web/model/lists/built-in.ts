// The lists that come with the page. Only the first has its words ahead of play.
import translations from "built:translations";
import { interfaceLanguage } from "../../languages/interface.ts";
import { t } from "../../languages/play-text.ts";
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

/** Those in the interface's language come first. */
export function builtInLists(): Playable[] {
  const english = (Object.keys(titles) as (keyof typeof titles)[]).map(
    (id): Playable => ({
      id,
      title: titles[id],
      language: "en",
      origin: "built-in",
      remark: id === "tricky" || id === "rare" ? t("hard") : "",
      entries: () => entriesOf(id),
    }),
  );
  const others = translations.map(
    ({ tag, name, animalsTitle, load }): Playable => ({
      id: `animals-${tag}`,
      title: animalsTitle,
      language: tag,
      origin: "built-in",
      remark: name,
      entries: async () => (await load()).animals,
    }),
  );
  const isForeign = ({ language }: Playable): number => Number(language !== interfaceLanguage.value.tag);
  return [...english, ...others].sort((a, b) => isForeign(a) - isForeign(b));
}
