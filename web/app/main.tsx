// Starts the page, unless the browser is too old for it; then the message in the static HTML stays.
import { render } from "preact";
import { acceptDroppedFiles } from "../editor/drop.ts";
import { speakLanguage } from "../languages/interface.ts";
import { libraryIsRead } from "../library/library.ts";
import { findList } from "../lists/shelf.ts";
import { goOffline } from "../offline/install.ts";
import { isClassPage } from "../page/data.ts";
import { applyPreferences, preferences } from "../settings/preferences.ts";
import { App } from "./App.tsx";
import { engine } from "./engine.ts";

async function start(): Promise<void> {
  const root = document.getElementById("app");
  if (!root || !Intl.Segmenter || !"".toWellFormed || !window.DecompressionStream || !window.WebAssembly) return;
  applyPreferences();
  // Home waits for storage only if the chosen list is there, and not for long.
  const { listId, language } = preferences.value;
  await Promise.all([
    engine(),
    speakLanguage(language),
    listId && Promise.race([findList(listId), new Promise((resume) => setTimeout(resume, 1500))]),
  ]);
  root.replaceChildren();
  render(<App />, root);
  performance.mark("playable");
  if (isClassPage) return;
  libraryIsRead();
  acceptDroppedFiles();
  goOffline();
}

start();
