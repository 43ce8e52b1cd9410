// On a static host, makes the page installable and able to open without a network.

import { signal } from "@preact/signals";
import { isHosted } from "../page/data.ts";

export const offlineState = signal<"none" | "ready" | "outdated">("none");

/** Under another name the page is somebody's copy, with no worker beside it. */
const hasWorker = isHosted && /\/(index\.html)?$/.test(location.pathname);

/** Called at once, because a new release may take over before the first screen is drawn. */
export function watchForRelease(): void {
  if (!hasWorker) return;
  try {
    const { serviceWorker } = navigator;
    const earlier = serviceWorker.controller;
    serviceWorker.addEventListener("controllerchange", () => {
      offlineState.value = earlier ? "outdated" : "ready";
    });
  } catch {
    // No HTTPS, a private window or a sandboxed frame.
  }
}

export async function goOffline(): Promise<void> {
  if (!hasWorker) return;
  try {
    const { active } = await navigator.serviceWorker.register("unsolved-worker.js");
    if (active && offlineState.value === "none") offlineState.value = "ready";
    document.head.append(
      Object.assign(document.createElement("link"), { rel: "manifest", href: "unsolved.webmanifest" }),
    );
  } catch {
    // As above, or index.html is hosted alone. It plays all the same.
  }
}
