import * as words from "./words.js";

const PATIENCE = 15_000;

/** The server said no, or could not be reached, which is status 0. */
export class Refusal extends Error {
  /** @param {number} status @param {string} cause */
  constructor(status, cause) {
    super(cause);
    this.status = status;
  }
}

/**
 * Paths are relative, so the page also works under a proxy's folder.
 * @param {string} method
 * @param {string} path
 * @param {{ body?: object, token?: string, patience?: number }} [options] A file is sent as it is.
 * @returns {Promise<any>}
 */
export async function call(method, path, { body, token, patience = PATIENCE } = {}) {
  const headers = new Headers(body ? { "Content-Type": "application/json" } : {});
  if (token) headers.set("Authorization", `Bearer ${token}`);
  let reply;
  let answer;
  try {
    reply = await fetch(`api/${path}`, {
      method,
      headers,
      body: body instanceof Blob ? body : JSON.stringify(body),
      signal: AbortSignal.timeout(patience),
    });
    answer = reply.status === 204 ? null : await reply.json();
  } catch {
    throw new Refusal(0, words.common.unreachable);
  }
  if (!reply.ok) throw new Refusal(reply.status, answer.error);
  return answer;
}
