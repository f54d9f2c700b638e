import assert from "node:assert/strict";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";

const MOST_TRIES = 20;
const HANG_MS = 120_000;
/** Far less than `Retry-After` asks, to keep the pressure on. */
const RETRY_WAIT_MS = 25;

/** Node's `fetch` can leave a body unsettled for good when it is aborted as the body arrives, hence the race. */
async function fetchWithin(patienceMs, url, init) {
  const hangUp = new AbortController();
  const timer = setTimeout(() => hangUp.abort(new DOMException("Gave up", "TimeoutError")), patienceMs);
  const gaveUp = once(hangUp.signal, "abort").then(() => hangUp.signal.throwIfAborted());
  const answered = fetch(url, { ...init, signal: hangUp.signal }).then(async (response) => ({
    status: response.status,
    headers: response.headers,
    text: await response.text(),
  }));
  return Promise.race([answered, gaveUp]).finally(() => clearTimeout(timer));
}

/** Calls to the API of a runtime that may be dead. The only failure that it may answer with is a proper 503. */
export function networkTo(runtime, tally) {
  async function sendOnce(method, path, body, patienceMs, sent) {
    const life = runtime.server;
    const { url } = await life;
    const text = typeof body === "string" ? body : JSON.stringify(body);
    tally.add("requests");
    let answer = {};
    try {
      answer = await fetchWithin(patienceMs, `${url}/api/v1${path}`, { method, body: text, headers: sent });
    } catch (error) {
      if (error.name === "TimeoutError") assert(patienceMs < HANG_MS, `${method} ${path} hung`);
      else
        tally.add(
          runtime.server === life
            ? `connections dropped: ${error.cause?.message ?? error.message}`
            : "requests cut off by a kill",
        );
      return undefined;
    }
    const { status, headers } = answer;
    assert(status < 500 || status === 503, `${method} ${path} answered ${status}: ${answer.text}`);
    const parsed = JSON.parse(answer.text);
    if (status !== 503) return { status, body: parsed };
    assert.equal(parsed.code, "unavailable");
    assert(Number(headers.get("Retry-After")) > 0, "A 503 came without Retry-After");
    tally.add("answers of 503");
    return undefined;
  }

  /** Sends until there is an answer. */
  async function send(method, path, body, headers) {
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      const answer = await sendOnce(method, path, body, HANG_MS, headers);
      if (answer) return answer;
      await sleep(RETRY_WAIT_MS);
    }
    assert.fail(`${method} ${path} failed ${MOST_TRIES} times`);
  }

  return {
    send,
    /** Hangs up after a moment. There is an answer only if it came first. */
    abandon: sendOnce,
    /** The body of an answer that must be a success. */
    async demand(method, path, body, headers) {
      const answer = await send(method, path, body, headers);
      assert(answer.status < 300, `${method} ${path} was refused: ${answer.body.detail}`);
      return answer.body;
    },
  };
}
