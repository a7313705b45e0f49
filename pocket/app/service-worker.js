// Keeps one whole version of the site on the device. It touches nothing but its own folder's cache.

import { ENTRIES, VERSION } from "site:precache";
import { copyResponse } from "workbox-core";
import { PrecacheController, PrecacheRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import { ask } from "./ask.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
/** A tab that is silent for this long has no working page to interrupt. */
const PATIENCE = 5000;
const RELOAD_TIME = 1500;

const precache = new PrecacheController({
  cacheName: `dicenight ${scope}`,
  plugins: [{ requestWillFetch, handlerDidError }],
});
precache.addToCacheList(ENTRIES);
// A shared link often gains a query.
registerRoute(new PrecacheRoute(precache, { ignoreURLParametersMatching: [/./] }));

worker.addEventListener("install", (event) => {
  event.waitUntil(precache.install(event).then(takeOverIfFree));
});

worker.addEventListener("activate", (event) => {
  event.waitUntil(precache.activate(event).then(() => worker.clients.claim()));
});

worker.addEventListener("message", (event) => {
  /** @param {unknown} answer */
  const reply = (answer) => event.ports[0].postMessage(answer);
  if (event.data === "version") reply(VERSION);
  if (event.data === "mend") event.waitUntil(mend(event).then(reply));
  if (event.data === "offer") event.waitUntil(takeOverIfFree());
});

async function anyTabIsBusy() {
  const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const watched = tabs.filter(
    (tab) => tab.visibilityState === "visible" && new URL(".", tab.url).href === scope,
  );
  return (await Promise.all(watched.map((tab) => ask(tab, "busy", PATIENCE)))).includes(true);
}

/** It asks twice, because a tab that is being reloaded is missing or silent for a moment. */
async function takeOverIfFree() {
  if (!worker.registration.active || (await anyTabIsBusy())) return;
  await new Promise((later) => setTimeout(later, RELOAD_TIME));
  // Some browsers settle this only after an install has ended, so an install cannot wait for it.
  if (!(await anyTabIsBusy())) worker.skipWaiting();
}

/** @param {Request} request */
const isHashed = ({ url }) => precache.getCacheKeyForURL(url) === url;

/** A first visit has just put most files in the browser's own cache.
 * @param {{ request: Request }} about @returns {Promise<Request>} */
async function requestWillFetch({ request }) {
  return new Request(request, { cache: isHashed(request) ? "force-cache" : "reload" });
}

/** A bad copy in that cache would fail its integrity check for ever, so go round it.
 * @param {{ request: Request }} about @returns {Promise<Response | undefined>} */
async function handlerDidError({ request }) {
  if (!isHashed(request)) return undefined;
  const integrity = precache.getIntegrityForCacheKey(request.url);
  const reply = await copyResponse(await fetch(request.url, { cache: "reload", integrity }));
  const cache = await caches.open(precache.strategy.cacheName);
  await cache.put(request.url, reply.clone());
  return reply;
}

/**
 * Fetches again whatever the browser, or another site on this host, has cleared.
 * @param {ExtendableEvent} event @returns {Promise<boolean>} whether every file is now here
 */
async function mend(event) {
  try {
    for (const [url, cacheKey] of precache.getURLsToCacheKeys()) {
      if (await precache.matchPrecache(url)) continue;
      const params = { cacheKey, integrity: precache.getIntegrityForCacheKey(cacheKey) };
      await Promise.all(precache.strategy.handleAll({ request: new Request(url), event, params }));
    }
    return true;
  } catch {
    return false;
  }
}
