// Asking the server.

/**
 * GET, or with a body POST. A refusal throws an Error with the server's message and its status.
 * @template {keyof Api.Answers} Path
 * @param {Path} path
 * @param {object} [body]
 * @returns {Promise<Api.Answers[Path]>}
 */
export async function ask(path, body) {
  const headers = { "Content-Type": "application/json" };
  const request = body && { method: "POST", headers, body: JSON.stringify(body) };
  const response = await fetch(path, request).catch(() => {
    throw new Error("the server cannot be reached: check that cutcard is still running");
  });
  const answer = await response.json().catch(() => null);
  if (response.ok) return answer;
  const cause = response.status;
  throw new Error(answer?.message ?? `the server answered ${cause}`, { cause });
}

/**
 * Run `work` one at a time. Calls made meanwhile become one further run, so the last input wins.
 * @param {() => Promise<void>} work
 */
export function latest(work) {
  let running = false;
  let wanted = false;
  return async () => {
    wanted = true;
    if (running) return;
    running = true;
    try {
      while (wanted) {
        wanted = false;
        await work();
      }
    } finally {
      running = false;
    }
  };
}
