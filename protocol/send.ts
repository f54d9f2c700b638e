import { lastsAllDay, quotaSpent } from "./day-limits.ts";
import type { Problem } from "./schemas/service-schemas.ts";

export interface ClientOptions {
  /** How often an idempotent request is tried again after a 429, a 5xx or no answer. Default 4. */
  retries?: number;
  /** Called as each request begins, for a caller that shows its progress or decides when it is tried again. */
  monitor?: (isUpload: boolean) => Monitor;
}

/** Follows one request through all its tries. */
export interface Monitor {
  /** Takes the place of the wait for a retry: the request is sent again when this resolves. */
  wait(error: Error, waitMs: number): Promise<void>;
  /** Called when the request has been answered or given up. */
  done(): void;
}

/** The server's refusal, with its RFC 9457 problem. */
export class ApiError extends Error {
  override readonly name = "ApiError";
  readonly code: Problem["code"];
  readonly status: number;
  /** With `quota_spent` and `storage_budget`: when the limit starts again. */
  readonly resumesAt?: Date;

  constructor(readonly problem: Problem) {
    super(problem.detail);
    this.code = problem.code;
    this.status = problem.status;
    if (problem.values?.resumesAt) this.resumesAt = new Date(problem.values.resumesAt);
  }
}

interface Call {
  json?: object;
  file?: string | Blob | Uint8Array;
  query?: Record<string, string | number | undefined>;
  token?: string;
  /** The answer's type, unless it is JSON. */
  accept?: string;
  headers?: Record<string, string>;
  /** Gives `{ source, etag }`: the answer, and its `ETag`. */
  withEtag?: boolean;
  /** Set where a repeat could store a second copy, or misreport the first try. */
  once?: boolean;
}

type Send = <T>(method: string, path: string, call?: Call) => Promise<T>;

const TIMEOUT_MS = 20_000;
const UPLOAD_TIMEOUT_MS = 300_000;
const LONGEST_BACKOFF_MS = 30_000;

/** What a status means when a proxy, or another site altogether, answered in the API's place. */
const FOREIGN_CODES: Record<number, Problem["code"]> = {
  404: "not_found",
  405: "not_found",
  413: "body_too_large",
  429: "rate_limited",
};

/** Past the day's Worker requests no code of ours runs, and Cloudflare answers with its error 1027. */
const WORKER_QUOTA_PAGE = /\b1027\b/;

/** "Network Authentication Required". Most Wi-Fi login pages answer 200 or redirect, and are reported as this too. */
export const LOGIN_PAGE = 511;

const plainMonitor = (): Monitor => ({
  wait: (_, waitMs) => new Promise((resolve) => setTimeout(resolve, waitMs)),
  done() {},
});

/** Doubles with each try, is never less than the server asked, and has jitter, so that clients spread out. */
function waitBefore(attempt: number, askedMs: number): number {
  const backoff = Math.min(250 * 2 ** attempt, LONGEST_BACKOFF_MS);
  return Math.round(Math.max(backoff, askedMs) * (1 + Math.random() / 2));
}

async function problemOf(response: Response): Promise<Problem> {
  if (response.headers.get("Content-Type")?.includes("problem+json"))
    return (await response.json()) as Problem;
  const isLoginPage = response.status < 400 || (response.redirected && response.status <= 405);
  const status = isLoginPage ? LOGIN_PAGE : response.status;
  const { code, detail, values } =
    status === 429 && WORKER_QUOTA_PAGE.test(await response.text())
      ? quotaSpent()
      : {
          code: FOREIGN_CODES[status] ?? "unavailable",
          detail: `${status === LOGIN_PAGE ? "A login page or another site" : "The server"} answered ${response.status}.`,
          values: undefined,
        };
  return { type: "about:blank", title: response.statusText, status, code, detail, values };
}

/** An `Idempotency-Key` of 128 bits. A page on plain HTTP has no `randomUUID`. */
export const randomKey = (): string => crypto.getRandomValues(new Uint32Array(4)).join("-");

export const apiRootOf = (site: string): string =>
  `${site.replace(/\/+$/, "").replace(/\/api\/v1$/, "")}/api/v1`;

/** Makes the function through which every request goes, with its retries. */
export function createSender(site: string, options: ClientOptions): Send {
  const { retries = 4, monitor = plainMonitor } = options;
  const root = apiRootOf(site);

  async function send<T>(method: string, path: string, call: Call, progress: Monitor): Promise<T> {
    const url = new URL(root + path);
    for (const [name, value] of Object.entries(call.query ?? {})) {
      if (value !== undefined) url.searchParams.set(name, String(value));
    }
    // JSON goes with no Content-Type of its own, which spares a browser the CORS preflight.
    const body = (call.file ?? JSON.stringify(call.json)) as RequestInit["body"];
    const headers = {
      Accept: call.accept ?? "*/*",
      ...call.headers,
      ...(call.token && { Authorization: `Bearer ${call.token}` }),
    };

    for (let attempt = 0; ; attempt++) {
      let askedMs = 0;
      try {
        const signal = AbortSignal.timeout(call.file ? UPLOAD_TIMEOUT_MS : TIMEOUT_MS);
        const response = await fetch(url, { method, body, headers, signal });
        if (response.status === 204) return undefined as T;
        if (response.ok && response.headers.get("Content-Type")?.includes(call.accept ?? "json")) {
          const source = await (call.accept ? response.text() : response.json());
          return (call.withEtag ? { source, etag: response.headers.get("ETag") } : source) as T;
        }
        askedMs = Number(response.headers.get("Retry-After")) * 1000 || 0;
        throw new ApiError(await problemOf(response));
      } catch (error) {
        if (error instanceof ApiError && lastsAllDay(error.code)) throw error;
        const status = error instanceof ApiError ? error.status : 503;
        const mayRepeat = status === 429 || (status >= 500 && !call.once);
        if (!mayRepeat || attempt >= retries) throw error;
        await progress.wait(error as Error, waitBefore(attempt, askedMs));
      }
    }
  }

  return <T>(method: string, path: string, call: Call = {}): Promise<T> => {
    const progress = monitor(!!call.file);
    return send<T>(method, path, call, progress).finally(() => progress.done());
  };
}
