import { fail, ok, type Result } from "../game/problems.ts";

/** The failure for a body past its limit. */
export function tooLarge(limit: number): Result<never> {
  const size = limit >= 2 ** 20 ? `${limit / 2 ** 20} MB` : `${limit / 2 ** 10} KB`;
  return fail("body_too_large", `The body is larger than this route's limit of ${size}.`);
}

/** Reads a body, giving up as soon as it passes the limit, since it may have come with no Content-Length. */
export async function readBounded(
  body: ReadableStream<Uint8Array> | null,
  limit: number,
): Promise<Result<Uint8Array>> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  try {
    for await (const chunk of body?.values({ preventCancel: true }) ?? []) {
      size += chunk.length;
      if (size > limit) return tooLarge(limit);
      chunks.push(chunk);
    }
  } catch {
    return fail("unreadable_body", "The body broke off before its end.");
  }
  if (chunks.length === 1) return ok(chunks[0]);
  const bytes = new Uint8Array(size);
  let filled = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, filled);
    filled += chunk.length;
  }
  return ok(bytes);
}
