// This folder is the interface in German, model-written.
import type { Language } from "../language.ts";

export const language: Language = { name: "Deutsch", dir: "ltr" };
