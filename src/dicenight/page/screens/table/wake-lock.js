// Keeps the screen on, where the browser can. It offers this only over https or on localhost.

export class StayAwake {
  /** @type {Promise<WakeLockSentinel | undefined> | undefined} */
  #lock;
  #browser;

  /** @param {Pick<Navigator, "wakeLock">} browser */
  constructor(browser) {
    this.#browser = browser;
  }

  /** A hidden page loses its lock, so say no while it is hidden. @param {boolean} wanted */
  set(wanted) {
    // A refusal, as on a low battery, only means that the screen may sleep.
    if (wanted) this.#lock ??= this.#browser.wakeLock?.request("screen").catch(() => undefined);
    else {
      this.#lock?.then((lock) => lock?.release());
      this.#lock = undefined;
    }
  }
}
