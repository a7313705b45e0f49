// Keeps one whole version of the site on the device. It touches nothing but its own folder's cache.

import { ENTRIES, VERSION } from "site:precache";
import { PrecacheController, PrecacheRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import { ask } from "./ask.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
/** A tab that is silent for this long has no working page to interrupt. */
const PATIENCE = 5000;

const precache = new PrecacheController({
  cacheName: `dicenight ${scope}`,
  plugins: [
    {
      // A hashed file is taken from the browser's cache, which the first visit has just filled.
      requestWillFetch: async ({ request }) =>
        request.cache === "default" ? new Request(request, { cache: "force-cache" }) : request,
      // A bad copy there would fail its integrity check for ever, so replace it for the next try.
      async fetchDidFail({ request }) {
        await fetch(request.url, { cache: "reload" })
          .then((reply) => reply.arrayBuffer())
          .catch(() => {});
      },
    },
  ],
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

async function takeOverIfFree() {
  const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const watched = tabs.filter(
    (tab) => tab.visibilityState === "visible" && new URL(".", tab.url).href === scope,
  );
  const busy = await Promise.all(watched.map((tab) => ask(tab, "busy", PATIENCE)));
  // Some browsers settle this only after an install has ended, so an install cannot wait for it.
  if (!busy.includes(true)) worker.skipWaiting();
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
