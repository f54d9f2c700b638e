import { waitUntil } from "cloudflare:workers";
import { logError } from "./log.ts";

const KV_TIMEOUT_MS = 1000;
/** A value never changes, but the edge remembers a missing key for as long, and each such miss costs a write. */
const EDGE_SECONDS = 3600;

async function readKv(kv: KVNamespace, key: string): Promise<string | null> {
  let timer: ReturnType<typeof setTimeout> | null = null;
  const tooSlow = new Promise<never>((_, reject) => {
    timer = setTimeout(() => reject(new Error("KV was too slow")), KV_TIMEOUT_MS);
  });
  try {
    return await Promise.race([kv.get(key, { cacheTtl: EDGE_SECONDS }), tooSlow]);
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Serves a text from KV, and from its origin when KV lacks it, lags or fails. KV fills on first use, so a deploy
 * needs no seeding, and an upload plays at once from anywhere.
 */
export async function readThrough(
  kv: KVNamespace,
  key: string,
  origin: () => Promise<string>,
  options?: KVNamespacePutOptions,
): Promise<string> {
  try {
    const stored = await readKv(kv, key);
    if (stored !== null) return stored;
  } catch (error) {
    logError("kv_read_failed", error);
    return origin();
  }
  const text = await origin();
  // No game depends on this write, so none waits for it.
  waitUntil(kv.put(key, text, options).catch((error: unknown) => logError("kv_write_failed", error)));
  return text;
}
