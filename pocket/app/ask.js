// A question between a page and a service worker, in either direction.

/** `mend`: fetch whatever is missing, and say whether all is then here.
 * @typedef {"version" | "mend" | "busy"} Question */

/**
 * @param {{ postMessage(message: unknown, transfer: Transferable[]): void }} other
 * @param {Question} question
 * @param {number} [patience] Milliseconds, after which the answer is undefined.
 * @returns {Promise<unknown>}
 */
export function ask(other, question, patience) {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
    if (patience) setTimeout(resolve, patience);
    other.postMessage(question, [port2]);
  }).finally(() => port1.close());
}
