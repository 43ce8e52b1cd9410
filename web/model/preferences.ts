// What this player has chosen, on this browser.
import * as v from "valibot";
import { readLocal, writeLocal } from "../platform/local.ts";
import { Store } from "../platform/store.ts";
import { defaultRules, rulesSchema } from "./rules.ts";

/** The first option is the default. One damaged choice does not take the others with it. */
const oneOf = <const Options extends readonly [string, ...string[]]>(...options: Options) =>
  v.fallback(v.picklist(options), options[0]);

const schema = v.object({
  listId: v.fallback(v.string(), ""),
  rules: v.fallback(rulesSchema, defaultRules),
  /** Empty for the browser's. */
  language: v.fallback(v.string(), ""),
  letterCase: oneOf("as-written", "capitals", "small"),
  spacing: oneOf("normal", "wide"),
  keyOrder: oneOf("alphabet", "keyboard"),
  sounds: v.fallback(v.boolean(), false),
  theme: oneOf("auto", "light", "dark"),
});

export type Preferences = v.InferOutput<typeof schema>;

export const preferences = new Store<Preferences>(readLocal("preferences", schema) ?? v.parse(schema, {}));

const deviceIsDark = matchMedia("(prefers-color-scheme: dark)");

export function prefer(changes: Partial<Preferences>): void {
  preferences.set({ ...preferences.value, ...changes });
  writeLocal("preferences", { version: 1, ...preferences.value });
  applyPreferences();
}

/** Passes on the preferences that the style sheet acts on. */
export function applyPreferences(): void {
  const { theme, spacing } = preferences.value;
  document.documentElement.dataset.spacing = spacing;
  document.documentElement.dataset.theme = theme === "auto" ? (deviceIsDark.matches ? "dark" : "light") : theme;
}

deviceIsDark.addEventListener("change", applyPreferences);
