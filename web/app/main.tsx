// The first code to run. It starts what takes longest, which then goes on while the screens download.
// In a browser that is too old it does nothing, and the message in the static HTML stays.

import { earlyEngine } from "../platform/engine.ts";
import { showDamage } from "../platform/page/damage.ts";
import { followPreferences } from "./appearance.ts";
import "../ui/theme.css";
import "../ui/base.css";

async function start(): Promise<void> {
  const root = document.getElementById("app");
  // The unit lh came with Chrome 109 and Safari 16.4, and Intl.Segmenter with Firefox 125.
  if (!root || !CSS.supports("top:1lh") || !Intl.Segmenter || !window.WebAssembly) return;
  root.replaceChildren();
  try {
    const [, , { showApp }] = await Promise.all([earlyEngine(), followPreferences(), import("./show-app.tsx")]);
    await showApp(root);
  } catch (error) {
    // The browser has all that the page needs, so the fault is in the file.
    showDamage();
    throw error;
  }
}

start();
