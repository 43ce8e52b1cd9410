// Draws the first screen, and starts whatever can wait until that has been painted.

import { render } from "preact";
import { acceptDroppedFiles } from "../model/drop.ts";
import { divertBookmark } from "../model/handout/visit.ts";
import { libraryIsRead } from "../model/library/library.ts";
import { findList } from "../model/lists/shelf.ts";
import { preferences } from "../model/preferences.ts";
import { engine } from "../platform/engine.ts";
import { goOffline, watchForRelease } from "../platform/offline/install.ts";
import { isClassPage } from "../platform/page/data.ts";
import { pause } from "../platform/slices.ts";
import { ignoreSecondPresses } from "../ui/double-press.ts";
import { App } from "./App.tsx";

/** Home waits for storage only if the chosen list is kept there, and no longer than this. */
const patienceMilliseconds = 1500;

/** Until `root` holds a screen. The message that stands in while one is loading does not count. */
function screenIsDrawn(root: Element): Promise<unknown> {
  return new Promise((resume) => {
    const observer = new MutationObserver(() => {
      if (root.querySelector("main:not(.fallback)")) resume(observer.disconnect());
    });
    observer.observe(root, { childList: true, subtree: true });
  });
}

async function afterFirstPaint(root: Element): Promise<void> {
  await screenIsDrawn(root);
  // A tab in the background paints nothing, and should still be made ready.
  if (!document.hidden) await new Promise(requestAnimationFrame);
  await pause();
  performance.mark("playable");
  engine();
  if (isClassPage) return;
  libraryIsRead();
  goOffline();
}

export async function showApp(root: Element): Promise<void> {
  ignoreSecondPresses();
  divertBookmark();
  if (!isClassPage) {
    acceptDroppedFiles();
    watchForRelease();
  }
  const { listId } = preferences.value;
  if (listId) await Promise.race([findList(listId), new Promise((resume) => setTimeout(resume, patienceMilliseconds))]);
  afterFirstPaint(root);
  render(<App />, root);
}
