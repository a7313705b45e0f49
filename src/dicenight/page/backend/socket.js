// The socket to one table: views come in, commands go out, and it reconnects by itself.

import { seriesToken } from "../memory/tables.js";
import { _ } from "../ui/gettext.js";
import { unreachable } from "../ui/phrases.js";
import { Refusal, refusalFor } from "./backend.js";
import { keptAlbumToken } from "./server-album.js";

/** @import { Schemas, TableLink, TableListener } from "./backend.js" */

// The server is never silent for more than ten seconds.
const SILENCE = 13_000;
const REPLY_PATIENCE = 8000;
const LONGEST_RETRY = 4000;
const WATCH_EVERY = 250;
const [NO_SUCH_TABLE, TABLE_FULL] = [4404, 4429];

/** @param {string} id @param {string} token @param {TableListener} listener @returns {TableLink} */
export function openTable(id, token, listener) {
  const address = new URL(`api/tables/${id}/live`, location.href);
  address.protocol = address.protocol.replace("http", "ws");
  const closed = new AbortController();
  /** @type {Map<number, { resolve: () => void, reject: (why: Refusal) => void, dueAt: number }>} */
  const unanswered = new Map();
  /** @type {WebSocket | null} */
  let socket = null;
  let fresh = true;
  let askedToHost = false;
  let lastId = 0;
  /** When to give up on a silent socket or, without one, when to try again. */
  let dueAt = 0;
  let retry = 0;

  function connect() {
    hangUp();
    fresh = true;
    dueAt = Date.now() + SILENCE / 2;
    socket = new WebSocket(address);
    socket.onopen = () => post({ token });
    socket.onmessage = ({ data }) => receive(JSON.parse(data));
    socket.onclose = ({ code }) => {
      if (code === NO_SUCH_TABLE) return listener.gone();
      if (code !== TABLE_FULL) return lose();
      lose(new Refusal("table_full", _("Too many are watching this game. Waiting for room…")));
    };
  }

  /** @param {object} message @returns {boolean} whether it was sent */
  function post(message) {
    if (socket?.readyState !== WebSocket.OPEN) return false;
    socket.send(JSON.stringify(message));
    return true;
  }

  /** @param {Schemas["Notice"]} notice */
  function receive(notice) {
    if (notice.type === "view" && notice.you) {
      if (askToHost(notice.view, notice.you)) return;
      const first = fresh;
      [fresh, retry] = [false, 0];
      listener.view(notice.view, notice.you, first);
    } else if (notice.type === "done" || notice.type === "refused") {
      const asked = unanswered.get(notice.id);
      unanswered.delete(notice.id);
      if (notice.type === "done") asked?.resolve();
      else asked?.reject(refusalFor(notice.problem));
    }
    // Heartbeats must not keep up a socket whose token never arrived.
    if (!fresh) dueAt = Date.now() + SILENCE;
  }

  /** A device with no place at its own album's table may stand in for the host. Another view
   * comes either way. @param {Schemas["View"]} view @param {Schemas["You"]} you */
  function askToHost({ series }, { device }) {
    if (askedToHost) return false;
    askedToHost = true;
    const album = keptAlbumToken();
    return device === null && album && !seriesToken(id, series) && post({ token, album });
  }

  function hangUp() {
    for (const { reject } of unanswered.values()) reject(noAnswer());
    unanswered.clear();
    if (!socket) return;
    socket.onopen = socket.onclose = socket.onmessage = null;
    socket.close();
    socket = null;
  }

  /** @param {Refusal} [why] */
  function lose(why) {
    hangUp();
    retry = Math.min(LONGEST_RETRY, retry * 2 + 250);
    dueAt = Date.now() + retry;
    listener.lost(why);
  }

  // A phone that wakes may hold a socket that died in its sleep.
  function wake() {
    if (document.hidden) return;
    listener.lost();
    connect();
  }

  // Firefox delays a socket by up to a minute after failed ones, so a plain request goes first.
  // Any answer will do: a server that cannot save can still show the table, and say why.
  async function tryAgain() {
    dueAt = Date.now() + SILENCE / 2;
    const signal = AbortSignal.timeout(LONGEST_RETRY);
    const reply = await fetch("healthz", { signal }).catch(() => null);
    if (socket || closed.signal.aborted) return;
    if (reply) connect();
    else lose();
  }

  function checkTime() {
    const now = Date.now();
    if (now <= dueAt && [...unanswered.values()].every((asked) => now <= asked.dueAt)) return;
    if (socket) lose();
    else tryAgain();
  }

  const watch = setInterval(checkTime, WATCH_EVERY);
  document.addEventListener("visibilitychange", wake, { signal: closed.signal });
  addEventListener("online", wake, { signal: closed.signal });
  addEventListener("offline", () => lose(), { signal: closed.signal });
  connect();

  return {
    send: (command) =>
      new Promise((resolve, reject) => {
        if (fresh || !post({ id: ++lastId, command }))
          reject(new Refusal("unreachable", unreachable()));
        else unanswered.set(lastId, { resolve, reject, dueAt: Date.now() + REPLY_PATIENCE });
      }),
    introduce(another) {
      token = another;
      post({ token });
    },
    close() {
      clearInterval(watch);
      closed.abort();
      hangUp();
    },
  };
}

const noAnswer = () => new Refusal("no_answer", _("The connection dropped before an answer came."));
