// Fetches one gzipped file whole, or says that it could not.

const LONGEST_SILENCE = 45_000;

class DownloadError extends Error {
  name = "DownloadError";
}

/**
 * @param {URL} url Its content never changes.
 * @param {(bytes: number) => void} progress Told how many have arrived.
 * @returns {Promise<Uint8Array<ArrayBuffer>>} the file, unzipped
 */
export async function download(url, progress) {
  try {
    // A bad copy in the browser's cache must not spoil every later try.
    return await attempt(url, "force-cache", progress).catch((error) => {
      if (error.name === "AbortError") throw error;
      return attempt(url, "reload", progress);
    });
  } catch (cause) {
    throw new DownloadError(`${url} did not arrive whole.`, { cause });
  }
}

/** @param {URL} url @param {RequestCache} cache @param {(bytes: number) => void} progress */
async function attempt(url, cache, progress) {
  const stop = new AbortController();
  const giveUpLater = () => setTimeout(() => stop.abort(), LONGEST_SILENCE);
  let timer = giveUpLater();
  let bytes = 0;
  const counter = new TransformStream({
    transform(chunk, next) {
      clearTimeout(timer);
      timer = giveUpLater();
      bytes += chunk.length;
      progress(bytes);
      next.enqueue(chunk);
    },
  });
  try {
    const reply = await fetch(url, { cache, signal: stop.signal });
    if (!reply.ok || !reply.body) throw new Error(`The host answered ${reply.status}.`);
    // Gzip ends with a checksum and a length, so this throws for a damaged or short file.
    const unzipped = reply.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
    return new Uint8Array(await new Response(unzipped).arrayBuffer());
  } finally {
    clearTimeout(timer);
  }
}
