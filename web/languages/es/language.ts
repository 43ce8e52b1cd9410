// This folder is the interface in Spanish, model-written.
import type { Language } from "../language.ts";

export const language: Language = { name: "Español", dir: "ltr" };
