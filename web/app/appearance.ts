// Applies the preferences that hold for the whole page: its colours, its spacing and its language.
import { computed, effect } from "@preact/signals";
import { speakLanguage } from "../languages/interface.ts";
import { preferences } from "../model/preferences.ts";

const deviceIsDark = matchMedia("(prefers-color-scheme: dark)");

function applyStyle(): void {
  const { theme, spacing } = preferences.value;
  document.documentElement.dataset.spacing = spacing;
  document.documentElement.dataset.theme = theme === "auto" ? (deviceIsDark.matches ? "dark" : "light") : theme;
}

/** Resolves once the interface's messages are there. */
export function followPreferences(): Promise<void> {
  effect(applyStyle);
  deviceIsDark.addEventListener("change", applyStyle);
  return new Promise((resolve, reject) => {
    computed(() => preferences.value.language).subscribe((language) => speakLanguage(language).then(resolve, reject));
  });
}
