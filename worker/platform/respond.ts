import { type ApiFailure, asProblem } from "../../protocol/problems.ts";

/** Any site may read an answer. None may be cached, or sniffed into a page. */
const COMMON_HEADERS = {
  "Access-Control-Allow-Origin": "*",
  "Access-Control-Expose-Headers": "ETag,Location,Retry-After",
  "Cache-Control": "no-store",
  "X-Content-Type-Options": "nosniff",
};

export const JSON_TYPE = "application/json";
export const TEXT_TYPE = "text/plain; charset=utf-8";

export function respond(
  status: number,
  body: BodyInit | null,
  headers: Record<string, string> = {},
): Response {
  return new Response(body, { status, headers: { ...COMMON_HEADERS, ...headers } });
}

/** A failure as an RFC 9457 problem. */
export function problem(failure: ApiFailure, headers: Record<string, string> = {}): Response {
  const body = asProblem(failure);
  return respond(body.status, `${JSON.stringify(body)}\n`, {
    "Content-Type": "application/problem+json",
    ...([429, 503].includes(body.status) && { "Retry-After": String(body.values?.seconds ?? 1) }),
    ...headers,
  });
}
