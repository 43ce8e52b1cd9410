// The ready-made choices for a handout. Share and the command line both use them, so they need no browser.
import { games } from "../../../wasm/js/generated/facts.ts";
import { defaultRules, type Rules } from "../rules.ts";
import { type Choices, settingsText, testRules } from "./lesson.ts";

export const presetNames = ["early-years", "practice", "test"] as const;

export type PresetName = (typeof presetNames)[number];

const preset = (chosen: Readonly<Choices["games"]>, rules: Partial<Rules>): Choices => ({
  games: [...chosen],
  rules: { ...defaultRules, style: "one-word", ...rules },
  hangmanTitle: "",
});

export const presets: Readonly<Record<PresetName, Choices>> = {
  "early-years": preset(games, { earlyYears: true, sayWord: true, strikeOuts: false, wrongGuesses: 10 }),
  practice: preset(games, {}),
  test: preset(["spell"], testRules),
};

export const defaultPreset: PresetName = "practice";

/** The preset that these choices are, or that they are a variation of. */
export function presetOf({ rules }: Choices): PresetName {
  if (rules.isTest) return "test";
  return rules.earlyYears ? "early-years" : "practice";
}

export const isAltered = (choices: Choices): boolean =>
  settingsText(choices) !== settingsText(presets[presetOf(choices)]);
