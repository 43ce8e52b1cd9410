// Starts the app, once platform/page/loader.ts has found the browser new enough.

import "../ui/theme.css";
import "../ui/base.css";
import { earlyEngine } from "../platform/engine.ts";
import { showDamage } from "../platform/page/damage.ts";
import { followPreferences } from "./appearance.ts";
import { showApp } from "./show-app.tsx";

async function start(): Promise<void> {
  const root = document.getElementById("app");
  if (!root) return;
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
