// The page's side of the service worker: keeping the site on this device, and moving to a new version.

import { redraw } from "../../src/dicenight/page/ui/redraw.js";
import { ask } from "./ask.js";
import { isBusy, watchActivity } from "./busy.js";

/** @typedef {"insecure" | "unsupported" | "saving" | "failed" | "ready"} OfflineState */

const SCRIPT = new URL("service-worker.js", location.href).href;
const OFFER_EVERY = 1000;
const LOOK_EVERY = 60 * 60_000;

const workers = serviceWorkers();
/** @type {OfflineState} */
let state = workers ? "saving" : isSecureContext ? "unsupported" : "insecure";
/** @type {ServiceWorkerRegistration | undefined} */
let registration;
let pythonStarted = false;

export const offlineState = () => state;

function serviceWorkers() {
  try {
    return /** @type {ServiceWorkerContainer | undefined} */ (navigator.serviceWorker);
  } catch {
    // Some browsers throw here when a site's data is blocked.
    return undefined;
  }
}

/** @param {OfflineState} next */
function become(next) {
  state = next;
  redraw();
}

/** Call once Python has started, so that the first visit downloads nothing twice. */
export function keepOffline() {
  if (pythonStarted) return;
  pythonStarted = true;
  refresh();
}

/** This waits for nothing, since a new version may be the cure for a Python that cannot start. */
export async function followUpdates() {
  if (!workers) return;
  watchActivity();
  workers.addEventListener("message", ({ ports }) => ports[0]?.postMessage(isBusy(pythonStarted)));
  workers.startMessages();
  workers.addEventListener("controllerchange", checkVersion);
  addEventListener("online", refresh);
  document.addEventListener("visibilitychange", () => (document.hidden ? offer() : refresh()));
  setInterval(offer, OFFER_EVERY);
  setInterval(refresh, LOOK_EVERY);
  // A copy of the site in a folder above this one has a registration that covers this one too.
  const found = await workers.getRegistration().catch(() => undefined);
  if (found?.active?.scriptURL !== SCRIPT) return;
  registration = found;
  await refresh();
}

/** Save the site if that is still to do, or else check the saved copy and look for a newer one. */
export async function refresh() {
  if (!workers) return;
  if (state === "failed") become("saving");
  if (registration?.active) {
    // With no network there is simply no news.
    registration.update().catch(() => {});
    await checkVersion();
    return checkFiles();
  }
  if (!pythonStarted) return;
  try {
    registration = await workers.register(SCRIPT, { updateViaCache: "none" });
    const first = registration.installing ?? registration.waiting;
    if (!first) return checkFiles();
    first.onstatechange = () => {
      if (first.state === "activated") checkFiles();
      if (first.state === "redundant" && !registration?.active) become("failed");
    };
  } catch (error) {
    // A script that did not arrive is a TypeError. Anything else is the browser's refusal.
    become(error instanceof TypeError ? "failed" : "unsupported");
  }
}

async function checkFiles() {
  const whole = registration?.active && (await ask(registration.active, "mend"));
  become(whole ? "ready" : "failed");
}

/** Once another version is in charge, this page's files are gone. */
async function checkVersion() {
  const controller = workers?.controller;
  if (controller?.scriptURL !== SCRIPT) return;
  const version = await ask(controller, "version");
  if (version && !import.meta.url.endsWith(`/${version}/main.js`)) location.reload();
}

/** A waiting version asks every tab before it takes over. */
function offer() {
  if (registration?.waiting && !isBusy(pythonStarted)) registration.waiting.postMessage("offer");
}
