import { LRUCache } from "lru-cache";

/** All the objects of an isolate share its 128 MB, and this one cache. */
const CACHE_BYTES = 40 * 2 ** 20;

const cache = new LRUCache<string, object>({ maxSize: CACHE_BYTES });

/**
 * Loads something that never changes, or finds it in memory. Loads in flight are not shared: the runtime does
 * not let one object wait on I/O that another began.
 */
export async function cached<T extends object>(
  key: string,
  load: () => Promise<T>,
  bytesOf: (value: T) => number,
): Promise<T> {
  const known = cache.get(key);
  if (known) return known as T;
  const value = await load();
  // Concurrent loads all return the first one's value, so that memory holds one copy.
  if (cache.has(key)) return cache.get(key) as T;
  cache.set(key, value, { size: bytesOf(value) });
  return value;
}
