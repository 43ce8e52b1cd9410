// On a static host, makes the page installable and able to open without a network.

import { signal } from "@preact/signals";
import { isHosted } from "../page/data.ts";

export const offlineState = signal<"none" | "ready" | "outdated">("none");

export async function goOffline(): Promise<void> {
  // Under another name the page is somebody's copy, with no worker beside it.
  if (!isHosted || !/\/(index\.html)?$/.test(location.pathname)) return;
  try {
    const { serviceWorker } = navigator;
    const earlier = serviceWorker.controller;
    serviceWorker.addEventListener("controllerchange", () => {
      offlineState.value = earlier ? "outdated" : "ready";
    });
    const { active } = await serviceWorker.register("unsolved-worker.js");
    if (active && offlineState.value === "none") offlineState.value = "ready";
    document.head.append(
      Object.assign(document.createElement("link"), { rel: "manifest", href: "unsolved.webmanifest" }),
    );
  } catch {
    // No HTTPS, a private window, or index.html hosted alone: it plays all the same.
  }
}
