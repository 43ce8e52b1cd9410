// This folder is the interface in Modern Standard Arabic, model-written.
import type { Language } from "../language.ts";

export const language: Language = { name: "العربية", dir: "rtl" };
