import { classOf } from "../../protocol/class-ids.ts";
import { isQuotaError } from "./failures.ts";

const RETRY_WAITS_MS = [50, 250];

/**
 * Calls an object, and tries again when the runtime says that it may help. Each try needs a fresh stub, since
 * a failure breaks the old one. The call must be idempotent.
 */
export async function callObject<Stub, Value>(
  namespace: { getByName(name: string): Stub },
  name: string,
  call: (stub: Stub) => PromiseLike<Value>,
): Promise<Value> {
  for (let attempt = 0; ; attempt++) {
    try {
      const value = await call(namespace.getByName(name));
      // A result that one object passed on from another holds its call open until it is disposed. Its data stays.
      (value as Partial<Disposable> | null)?.[Symbol.dispose]?.();
      return value;
    } catch (error) {
      const { retryable, overloaded } = error as { retryable?: boolean; overloaded?: boolean };
      if (!retryable || overloaded || isQuotaError(error) || attempt === RETRY_WAITS_MS.length) throw error;
      await new Promise((resolve) => setTimeout(resolve, RETRY_WAITS_MS[attempt] * (0.5 + Math.random())));
    }
  }
}

/** Calls the object that holds the challenge with this id: its own, or its class's. */
export function callHolder<Value>(
  env: Env,
  id: string,
  call: (holder: ReturnType<Env["CHALLENGES" | "CLASSES"]["getByName"]>) => PromiseLike<Value>,
): Promise<Value> {
  const name = classOf(id);
  return name ? callObject(env.CLASSES, name, call) : callObject(env.CHALLENGES, id, call);
}
