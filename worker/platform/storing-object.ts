import { DurableObject } from "cloudflare:workers";
import { whenQuotaIsFresh } from "./retention.ts";

/** The runtime gives up on an alarm after about two minutes, and may go on reporting its time. */
const OVERDUE_MS = 60 * 60 * 1000;

/** An object that stores something. It replaces a lost alarm as it wakes, and the ledger can check and purge it. */
export class StoringObject extends DurableObject<Env> {
  constructor(ctx: DurableObjectState, env: Env) {
    super(ctx, env);
    void ctx.blockConcurrencyWhile(async () => {
      const alarm = await ctx.storage.getAlarm();
      if (alarm === null && this.#hasRows()) await this.restoreAlarm();
      if (alarm !== null && alarm < Date.now() - OVERDUE_MS) await ctx.storage.setAlarm(Date.now());
    });
  }

  /** Whether a thing is still stored. An object that holds other things than itself overrides this and `purge`. */
  holds(_id: string): boolean {
    return this.#hasRows();
  }

  purge(_id: string): Promise<void> {
    return this.erase();
  }

  /** Erases everything at once. An object that keeps rows in memory must forget those too. */
  erase(): Promise<void> {
    return this.ctx.storage.deleteAll();
  }

  /** Called on waking with rows and no alarm. An object that does not always expire overrides it. */
  protected restoreAlarm(): Promise<void> {
    return this.ctx.storage.setAlarm(whenQuotaIsFresh(Date.now()));
  }

  #hasRows(): boolean {
    return [...this.ctx.storage.kv.list({ limit: 1 })].length > 0;
  }
}
