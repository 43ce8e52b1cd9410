// This folder is the interface in Portuguese, model-written.
import type { Language } from "../language.ts";

export const language: Language = { name: "Português", dir: "ltr" };
