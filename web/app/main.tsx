// The first code to run. In a browser that is too old it does nothing, and the message in the static HTML stays.

import "../ui/theme.css";
import "../ui/base.css";
import { earlyEngine } from "../platform/engine.ts";
import { showDamage } from "../platform/page/damage.ts";
import { followPreferences } from "./appearance.ts";
import { showApp } from "./show-app.tsx";

async function start(): Promise<void> {
  const root = document.getElementById("app");
  // The unit lh came with Chrome 109 and Safari 16.4, and Intl.Segmenter with Firefox 125.
  if (!root || !CSS.supports("top:1lh") || !Intl.Segmenter || !window.WebAssembly) return;
  root.replaceChildren();
  try {
    await Promise.all([earlyEngine(), followPreferences().then(() => showApp(root))]);
  } catch (error) {
    // The browser has all that the page needs, so the fault is in the file.
    showDamage();
    throw error;
  }
}

start();
