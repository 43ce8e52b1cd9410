// What this player has chosen, on this browser.

import { type ReadonlySignal, signal } from "@preact/signals";
import * as v from "valibot";
import { letterCases } from "../../wasm/js/generated/facts.ts";
import { readLocal, watchLocal, writeLocal } from "../platform/local.ts";
import { defaultRules, type Rules, rulesSchema } from "./rules.ts";

/** The first option is the default. One damaged choice does not take the others with it. */
const oneOf = <const Options extends readonly [string, ...string[]]>(...options: Options) =>
  v.fallback(v.picklist(options), options[0]);

const key = "preferences";

const schema = v.object({
  listId: v.fallback(v.string(), ""),
  /** True after a link was opened. Home then shows only that handout, with no teacher's tools. */
  isPupil: v.fallback(v.boolean(), false),
  rules: v.fallback(rulesSchema, defaultRules),
  /** Empty for the browser's. */
  language: v.fallback(v.string(), ""),
  letterCase: oneOf(...letterCases),
  spacing: oneOf("normal", "wide"),
  keyOrder: oneOf("alphabet", "keyboard"),
  sounds: v.fallback(v.boolean(), false),
  theme: oneOf("auto", "light", "dark"),
});

export type Preferences = v.InferOutput<typeof schema>;

const read = (): Preferences => readLocal(key, schema) ?? v.parse(schema, {});

const current = signal(read());

export const preferences: ReadonlySignal<Preferences> = current;

/** Starts from what is stored and not from this tab's copy, so that it never undoes a choice made in another tab. */
export function prefer(changes: Partial<Preferences>): void {
  writeLocal(key, { version: 1, ...read(), ...changes });
  catchUp();
}

export const preferRules = (changes: Partial<Rules>): void => prefer({ rules: { ...read().rules, ...changes } });

function catchUp(): void {
  current.value = read();
}

watchLocal(key, catchUp);
