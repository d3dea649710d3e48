// Lets long work be stopped by its signal.

const PAUSE_EVERY_MS = 50;

/** Words and games in memory come with no wait, so without a pause no timer could abort. */
export function abortCheck(signal: AbortSignal | undefined): () => Promise<void> {
  let pausedAt = 0;
  return async () => {
    if (signal !== undefined && Date.now() - pausedAt >= PAUSE_EVERY_MS) {
      await new Promise((resolve) => setTimeout(resolve));
      pausedAt = Date.now();
    }
    signal?.throwIfAborted();
  };
}
