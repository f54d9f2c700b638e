/** Apart from key-backup.ts, which is in every page's first load. */

import { hashText } from "../engine/random.ts";
import type { BackupRequest } from "./key-backup.ts";

/** It changes with the month too, so that the cookies are renewed long before they expire. */
export const digestOf = (keys: Omit<BackupRequest, "digest">): string =>
  hashText(JSON.stringify([keys, new Date().toISOString().slice(0, 7)])).toString(36);
