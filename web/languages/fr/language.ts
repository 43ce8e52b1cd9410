// This folder is the interface in French, model-written. Spaces beside punctuation are no-break spaces.
import type { Language } from "../language.ts";

export const language: Language = { name: "Français", dir: "ltr" };
