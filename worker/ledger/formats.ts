/** The ledger's rows. None holds an address. */

import type { StoredThing } from "../../protocol/schemas/storage-schemas.ts";
import type { AddressBudget, Thing } from "../platform/budget.ts";

export interface StoredLedger {
  version: 1;
  /** The UTC day that `salt` is for. */
  date: string;
  /** Goes into the digest of each address. Once it is replaced, the day's digests cannot be traced. */
  salt: string;
  largeBytes: number;
}

/** The bytes that a caller has used of each budget. */
export interface StoredSpending extends Partial<Record<AddressBudget, number>> {
  version: 1;
}

/** A large thing, or a small room, which has no bytes and no caller. */
export interface StoredEntry extends StoredThing {
  version: 1;
  /** When to ask its object whether it is still there. */
  checkAt: number;
}

/** Small things that one caller stored. */
export interface StoredBatch {
  version: 1;
  caller: string;
  things: Thing[];
}

export const PREFIXES = { spending: "spending/", entry: "entry/", batch: "batch/" };
