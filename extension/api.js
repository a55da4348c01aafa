// The local server's API.

/** Longer than the server's own deadline for fetching a page. */
const TIMEOUT_MS = 45_000;

/**
 * The server's answer, or undefined when explain-news isn't running there.
 * @param {string} origin
 * @param {Source} source
 * @returns {Promise<Verdict | NotScored | undefined>}
 */
export async function explain(origin, source) {
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  try {
    // Some other program may have the port, and it must not be sent the page.
    if (!(await isRunning(origin, signal))) return undefined;
    const response = await fetch(`${origin}/v1/explain`, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(source),
      signal,
    });
    return await response.json();
  } catch {
    const message = "The server did not answer. Try again, or start explain-news-server anew.";
    return { status: "not_scored", cause: "server_error", message };
  }
}

/**
 * @param {string} origin
 * @param {AbortSignal} signal
 */
export async function isRunning(origin, signal) {
  try {
    const response = await fetch(`${origin}/v1/health`, { signal });
    return (await response.json()).product === "explain-news";
  } catch {
    return false;
  }
}
