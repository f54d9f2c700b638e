/** Has the Worker copy an owner's keys into cookies, which outlast Safari's erasure of `localStorage`. */

import {
  type BackupAnswer,
  type BackupRequest,
  digestOf,
  KEYS_PATH,
  MOST_KEYS,
} from "../../protocol/key-backup.ts";
import { backupDigest } from "./storage.ts";

type Keys = { items: BackupRequest["items"]; removed?: string[] };

const PATIENCE_MS = 5000;
const RETRIES = 3;
const RETRY_MS = 10_000;

function requestFor({ items: all, removed = [] }: Keys): BackupRequest {
  const items = all.slice(0, MOST_KEYS).map(({ kind, id, token, name, date, list, picture }) => ({
    kind,
    id,
    token,
    name,
    date,
    list,
    picture,
  }));
  return { items, removed, digest: digestOf({ items, removed }) };
}

/** Gives a function that syncs the keys with their backup, one request at a time. It never rejects. */
export function keepInStep(read: () => Keys, restore: (keys: unknown) => void): () => Promise<void> {
  let queue = Promise.resolve();
  /** The digest that this page has saved since it was served. */
  let saved: string | undefined;

  async function send(): Promise<void> {
    const request = requestFor(read());
    const held = saved ?? backupDigest();
    const isInStep = held ? held === request.digest : !request.items.length && !request.removed.length;
    // Never from a frame, whose page is another site's.
    if (isInStep || window !== top) return;
    const response = await fetch(KEYS_PATH, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(request),
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    if (response.status >= 500) throw new Error(response.statusText);
    if (response.ok) restore(((await response.json()) as BackupAnswer).restored);
    // A refusal counts too, since it would only be repeated.
    saved = request.digest;
  }

  function sync(retries: number): Promise<void> {
    queue = queue.then(send).catch(() => void (retries && setTimeout(sync, RETRY_MS, retries - 1)));
    return queue;
  }
  return () => sync(RETRIES);
}
