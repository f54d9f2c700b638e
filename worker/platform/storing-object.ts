import { DurableObject } from "cloudflare:workers";
import { whenQuotaIsFresh } from "./retention.ts";

/** The runtime gives up on an alarm after about two minutes, and may go on reporting its time. */
const OVERDUE_MS = 60 * 60 * 1000;

/** An object that stores something. It replaces a lost alarm as it wakes, and the ledger can measure and erase it. */
export class StoringObject extends DurableObject<Env> {
  constructor(ctx: DurableObjectState, env: Env) {
    super(ctx, env);
    void ctx.blockConcurrencyWhile(async () => {
      const alarm = await ctx.storage.getAlarm();
      if (alarm === null && this.storedBytes() > 0) await this.restoreAlarm();
      if (alarm !== null && alarm < Date.now() - OVERDUE_MS) await ctx.storage.setAlarm(Date.now());
    });
  }

  /** 0 when it has no rows. */
  storedBytes(): number {
    const { kv, sql } = this.ctx.storage;
    return [...kv.list({ limit: 1 })].length > 0 ? sql.databaseSize : 0;
  }

  /** Erases everything at once. An object that keeps rows in memory must forget those too. */
  erase(): Promise<void> {
    return this.ctx.storage.deleteAll();
  }

  /** Called on waking with rows and no alarm. An object that does not always expire overrides it. */
  protected restoreAlarm(): Promise<void> {
    return this.ctx.storage.setAlarm(whenQuotaIsFresh(Date.now()));
  }
}
