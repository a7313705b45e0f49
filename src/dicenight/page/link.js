// The live connection to one table. It never lets a stale table look live.

/** @import { View } from "./types.js" */

// The server is never silent for more than ten seconds.
const SILENCE = 13_000;
const LONGEST_RETRY = 4000;
const GONE = 4404;

/**
 * @param {string} id
 * @param {object} on
 * @param {() => string | undefined} on.token
 * @param {(view: View, first: boolean) => void} on.view `first` since connecting
 * @param {() => void} on.lost
 * @param {() => void} on.gone
 */
export function follow(id, on) {
  const address = new URL(`api/tables/${id}/live`, location.href);
  address.protocol = address.protocol.replace("http", "ws");
  const stopped = new AbortController();
  /** @type {WebSocket | null} */
  let socket = null;
  let dueAt = 0;
  let retry = 0;

  function connect() {
    hangUp();
    let first = true;
    dueAt = Date.now() + SILENCE / 2;
    socket = new WebSocket(address);
    socket.onopen = introduce;
    socket.onmessage = ({ data }) => {
      dueAt = Date.now() + SILENCE;
      retry = 0;
      const message = JSON.parse(data);
      if (message.type !== "view") return;
      on.view(message.view, first);
      first = false;
    };
    socket.onclose = ({ code }) => (code === GONE ? on.gone() : lose());
  }

  function introduce() {
    if (socket?.readyState === WebSocket.OPEN)
      socket.send(JSON.stringify({ token: on.token() ?? null }));
  }

  function hangUp() {
    if (!socket) return;
    socket.onclose = socket.onmessage = null;
    socket.close();
    socket = null;
  }

  function lose() {
    hangUp();
    retry = Math.min(LONGEST_RETRY, retry * 2 + 250);
    dueAt = Date.now() + retry;
    on.lost();
  }

  // A phone that wakes may hold a socket that died in its sleep.
  function wake() {
    if (document.hidden) return;
    on.lost();
    connect();
  }

  // Firefox delays a socket by up to a minute after failed ones, so a plain request goes first.
  async function tryAgain() {
    dueAt = Date.now() + SILENCE / 2;
    const reply = await fetch("healthz", { signal: AbortSignal.timeout(LONGEST_RETRY) }).catch(
      () => null,
    );
    if (socket || stopped.signal.aborted) return;
    reply?.ok ? connect() : lose();
  }

  const watch = setInterval(() => Date.now() > dueAt && (socket ? lose() : tryAgain()), 250);
  document.addEventListener("visibilitychange", wake, { signal: stopped.signal });
  addEventListener("online", wake, { signal: stopped.signal });
  addEventListener("offline", lose, { signal: stopped.signal });
  connect();

  return {
    introduce,
    stop() {
      clearInterval(watch);
      stopped.abort();
      hangUp();
    },
  };
}
