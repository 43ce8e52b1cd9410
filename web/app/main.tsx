// Starts the page, unless the browser is too old for it; then the message in the static HTML stays.
import { render } from "preact";
import { acceptDroppedFiles } from "../model/drop.ts";
import { divertBookmark } from "../model/handout/visit.ts";
import { libraryIsRead } from "../model/library/library.ts";
import { findList } from "../model/lists/shelf.ts";
import { preferences } from "../model/preferences.ts";
import { engine } from "../platform/engine.ts";
import { goOffline } from "../platform/offline/install.ts";
import { isClassPage } from "../platform/page/data.ts";
import { ignoreSecondPresses } from "../ui/double-press.ts";
import { App } from "./App.tsx";

import { followPreferences } from "./appearance.ts";

/** Home waits for storage only if the chosen list is kept there, and no longer than this. */
const patienceMilliseconds = 1500;

async function start(): Promise<void> {
  const root = document.getElementById("app");
  if (!root || !Intl.Segmenter || !"".toWellFormed || !window.DecompressionStream || !window.WebAssembly) return;
  const fallback = root.firstElementChild;
  fallback?.remove();
  ignoreSecondPresses();
  divertBookmark();
  const { listId } = preferences.value;
  const patience = new Promise((resume) => setTimeout(resume, patienceMilliseconds));
  try {
    await Promise.all([engine(), followPreferences(), listId && Promise.race([findList(listId), patience])]);
  } catch (error) {
    root.append(fallback ?? "");
    throw error;
  }
  render(<App />, root);
  performance.mark("playable");
  if (isClassPage) return;
  acceptDroppedFiles();
  libraryIsRead();
  goOffline();
}

start();
