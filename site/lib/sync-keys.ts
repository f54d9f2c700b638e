/** Loads the backup of an owner's keys, which an ordinary player never needs. */

import { KEYS_META } from "../../protocol/key-backup.ts";

/** The digest of the keys that this browser's cookies held when the page was served, if there is a backup. */
export const backupDigest = (): string | undefined =>
  document.querySelector<HTMLMetaElement>(`meta[name=${KEYS_META}]`)?.content;

/** Brings the keys and their backup into step. If that fails, the next visit tries again. */
export const syncKeys = (): Promise<void> =>
  import("./key-backup.ts").then(
    ({ sync }) => sync(),
    () => {},
  );
