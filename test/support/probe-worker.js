// Runs in the runtime, around the product: it counts and breaks calls to objects, and reaches into their storage.
import * as product from "./index.js";

const NAMESPACES = ["GAMES", "LISTS", "CHALLENGES", "SOLVERS", "ROOMS", "LEDGER"];

let calls = [];
let faults = [];

function injected({ message = "Injected fault", retryable, overloaded }) {
  return Object.assign(new Error(message), { retryable, overloaded });
}

function watchedStub(namespace, stub) {
  const call = async (method, values) => {
    calls.push(`${namespace}.${method}`);
    const fault = faults.shift();
    if (fault?.when === "before") throw injected(fault);
    const result = await stub[method](...values);
    if (fault?.when === "after") throw injected(fault);
    return result;
  };
  return new Proxy(
    {},
    {
      get:
        (_, method) =>
        (...values) =>
          call(method, values),
    },
  );
}

function watched(env) {
  const wrap = (namespace) => ({
    getByName: (name) => watchedStub(namespace, env[namespace].getByName(name)),
  });
  return { ...env, ...Object.fromEntries(NAMESPACES.map((namespace) => [namespace, wrap(namespace)])) };
}

const probed = (Base) =>
  class extends Base {
    constructor(ctx, env) {
      super(ctx, watched(env));
      this.wokeAt = Date.now();
    }

    async probeRead() {
      const { storage } = this.ctx;
      return {
        rows: Object.fromEntries(storage.kv.list()),
        alarm: await storage.getAlarm(),
        rowsWritten: storage.sql.exec("SELECT total_changes() AS rows").one().rows,
        bytes: storage.sql.databaseSize,
      };
    }

    async probeWrite({ rows = {}, alarm }) {
      for (const [key, value] of Object.entries(rows)) this.ctx.storage.kv.put(key, value);
      if (alarm) await this.ctx.storage.setAlarm(alarm);
    }

    probeWokeAt() {
      return this.wokeAt;
    }

    probeEvict() {
      this.ctx.abort("Evicted by a test");
    }
  };

export const GameObject = probed(product.GameObject);
export const ListObject = probed(product.ListObject);
export const ChallengeObject = probed(product.ChallengeObject);
export const SolverObject = probed(product.SolverObject);
export const LedgerObject = probed(product.LedgerObject);
export const RoomObject = probed(product.RoomObject);

const ACTIONS = {
  read: (env, { namespace, name }) => env[namespace].getByName(name).probeRead(),
  write: (env, { namespace, name, ...contents }) => env[namespace].getByName(name).probeWrite(contents),
  wokeAt: (env, { namespace, name }) => env[namespace].getByName(name).probeWokeAt(),
  evict: (env, { namespace, name }) =>
    env[namespace]
      .getByName(name)
      .probeEvict()
      .catch(() => null),
  setFaults(_, given) {
    faults = given;
  },
  takeCalls() {
    const taken = calls;
    calls = [];
    return taken;
  },
};

export default {
  async fetch(request, env, ctx) {
    const action = /^\/probe\/(\w+)$/.exec(new URL(request.url).pathname)?.[1];
    if (!action) return product.default.fetch(request, watched(env), ctx);
    return Response.json((await ACTIONS[action](env, await request.json())) ?? null);
  },
};
