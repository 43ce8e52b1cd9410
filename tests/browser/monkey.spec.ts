// A monkey makes random moves all over the real page. MONKEY_SEED gives it other ones.
import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { test as base } from "@playwright/test";
import { messagesOf, translatedTags } from "../../web/builder/translations.ts";
import * as playTopics from "../../web/languages/play-topics.ts";
import { letMonkeyIn } from "./monkey.ts";
import { serve } from "./server.ts";
import { asLines, builtIn, expect, site, watch, week } from "./support.ts";

const seed = Number(process.env.MONKEY_SEED ?? 1);
const movesBetweenLoads = 125;

const [english, ...translations] = await Promise.all(["en", ...translatedTags].map(messagesOf));
const playFirst = [...Object.values(playTopics), english].flatMap(Object.keys);
const entries = [
  ...["animals", "food", "nature", "space", "school", "sports", "tricky", "rare"].flatMap(builtIn),
  ...translatedTags.flatMap((tag) => builtIn(`animals-${tag}`)),
  ...week,
];
const knowledge = {
  // Reversed, so that of two messages with the same text the earlier one, which play uses, names it.
  names: Object.fromEntries(
    [english, ...translations].flatMap((messages) => playFirst.map((name) => [messages[name], name])).reverse(),
  ),
  wordsByClue: Object.fromEntries(entries.map(([word, clue]) => [clue, word])),
  texts: [
    ...[asLines(week), "owl yak newt heron lynx", "ox", "e", "É", "İstanbul straße ñu ǆ ΐ", "قط كلب أسد نمر دب"],
    ...["महान् 熊猫 가나 ｶﾞ กำ", "", " ", "42", "?", "quit", "<img src=x>", '=1+1,"', "👩‍👧 \uD800", "a".repeat(501)],
  ],
  files: { "week.txt": asLines(week), "other.json": "{}", "scan.pdf": "%PDF-1.7" },
};

const test = base.extend({
  /** Makes `count` moves. Each load keeps the address's fragment, and so is a reload to the player. */
  monkey: async ({ page, context }, use) => {
    const host = await serve(site);
    page.on("dialog", (leaving) => leaving.accept());
    await use(async (count, { patience = 15_000, plant = () => {} } = {}) => {
      await context.addInitScript(letMonkeyIn, { ...knowledge, patience });
      await context.addInitScript(plant);
      const classPage = test.info().outputPath("class.html");
      const places = { hosted: { lists: {}, hash: "" }, file: { lists: {}, hash: "" } };
      let memory = { seen: {}, made: {}, links: [], files: {} };
      for (let load = 1; load <= count / movesBetweenLoads; load++) {
        const html = load % 10 === 0 ? memory.files["class.html"] : undefined;
        if (html) writeFileSync(classPage, html);
        const place = html ? places.file : places.hosted;
        const query = `?seed=${seed * 1000 + load}${load % 7 === 0 ? "&blocked" : ""}`;
        await page.goto((html ? pathToFileURL(classPage) : host.url) + query + place.hash);
        memory = await page.evaluate((given) => monkey(...given), [movesBetweenLoads, { ...memory, ...place }]);
        Object.assign(place, { lists: memory.lists, hash: await page.evaluate(() => location.hash) });
        if (html) memory.seen["class page"] = (memory.seen["class page"] ?? 0) + 1;
      }
      return memory;
    });
    host.close();
  },
});

const rounds = ["hangman", "scramble", "spell"].flatMap((game) => [`${game} won`, `${game} lost`]);
const screens = [
  ...["home", "who is playing", "about", "secret", "typed", "new", "edit", "lists", "share", "print", "teams"],
  ...["players", "results"],
  ...["summary", "scoreboard", "class page", "notice noListTitle", "notice cannotOpenLink", "notice listHidden"],
  ...["settings dialog", "secret dialog", "new dialog", "scramble dialog", "scramble dialog of letters", "QR code"],
];

test("10,000 random moves meet no error, stuck screen or lost list", async ({ monkey, context }) => {
  test.setTimeout(1_500_000);
  const faults = watch(context);
  const { seen, made } = await monkey(10_000);
  expect(faults).toEqual([]);
  expect(Object.values(made).reduce((sum, count) => sum + count)).toBe(10_000);
  expect([...screens, ...rounds].filter((screen) => !seen[screen])).toEqual([]);
  // Team games are few in a run, and which of them the monkey meets is chance.
  expect(Object.keys(seen)).toContainEqual(expect.stringMatching(/^room \w+ (won|lost)$/));
});

const plants = {
  Uncaught: () => addEventListener("hashchange", () => Promise.reject(new Error("Planted"))),
  "Something went wrong": () => {
    Array.prototype.findIndex = Intl.Collator = Intl.Locale = Intl.PluralRules = undefined;
  },
  "Stuck: no screen": () =>
    new MutationObserver(() => document.querySelector(".game")?.remove()).observe(document, {
      subtree: true,
      childList: true,
    }),
  "does nothing": () =>
    addEventListener("click", (event) => event.target.matches(".key") && event.stopPropagation(), true),
  "Lost a list: \\[": () => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...values) {
      this.clear();
      return put.apply(this, values);
    };
  },
  "neither saved": () => {
    IDBObjectStore.prototype.put = () => {};
  },
};

for (const [fault, plant] of Object.entries(plants)) {
  test(`the monkey catches a planted fault: ${fault}`, async ({ monkey }) => {
    await expect(monkey(10_000, { plant, patience: 5000 })).rejects.toThrow(new RegExp(fault));
  });
}
