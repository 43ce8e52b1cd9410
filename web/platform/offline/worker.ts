// The service worker. It answers for the page from a stored copy, and quietly renews that copy when there is a network.
// The page holds all its parts, so a new release can take over at any moment: an open tab simply plays on in the old one.

import { isWholePage } from "./whole-page.ts";

interface WorkerEvent {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

/** TypeScript cannot load its worker library beside the DOM's. */
const worker = self as unknown as {
  registration: { scope: string };
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: "install" | "activate" | "fetch", listener: (event: WorkerEvent) => void): void;
};

const folder = worker.registration.scope;
const page = `${folder}index.html`;
const cacheName = `unsolved ${folder}`;

async function renew(): Promise<Response> {
  const response = await fetch(page, { cache: "no-cache" });
  const html = await response.text();
  if (!response.ok || !isWholePage(html)) throw new Error(`${page} is not the whole page.`);
  const copy = new Response(html, { headers: { "Content-Type": "text/html; charset=utf-8" } });
  await (await caches.open(cacheName)).put(page, copy.clone());
  return copy;
}

/**
 * The folder's address without its last slash is outside the folder, where a worker may not answer. Hosts redirect it,
 * so asking once leaves that redirect in the browser's own cache, which follows it offline.
 */
async function cacheRedirect(): Promise<void> {
  if (new URL(folder).pathname !== "/") await fetch(folder.slice(0, -1), { redirect: "manual" }).catch(() => {});
}

worker.addEventListener("install", (event) =>
  event.waitUntil(Promise.all([renew(), cacheRedirect()]).then(() => worker.skipWaiting())),
);

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  // A class page, or anything else in the same folder, is none of its business.
  if (event.request.mode !== "navigate" || ![folder, page].includes(origin + pathname)) return;
  const renewed = renew();
  event.waitUntil(renewed.catch(() => {}));
  event.respondWith(
    caches.match(page, { cacheName }).then((stored) => stored ?? renewed.catch(() => fetch(event.request))),
  );
});
