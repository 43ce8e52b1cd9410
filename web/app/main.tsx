// Starts the page, unless the browser is too old for it; then the message in the static HTML stays.
import { render } from "preact";
import { applyPreferences } from "../settings/preferences.ts";
import { App } from "./App.tsx";
import { engine } from "./engine.ts";

async function start(): Promise<void> {
  const root = document.getElementById("app");
  if (!root || !Intl.Segmenter || !"".toWellFormed || !window.DecompressionStream || !window.WebAssembly) return;
  applyPreferences();
  await engine();
  root.replaceChildren();
  render(<App />, root);
  performance.mark("playable");
}

start();
