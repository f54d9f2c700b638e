import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { MiniflareOptions, WorkerOptions } from "miniflare";

/** The parts of wrangler.toml that Miniflare needs. */
interface WranglerConfig {
  name: string;
  compatibility_date: string;
  assets: { binding: string; html_handling: "none"; run_worker_first: string[] };
  vars: Record<string, string>;
  kv_namespaces: { binding: string }[];
  durable_objects: { bindings: { name: string; class_name: string }[] };
  ratelimits: { name: string; simple: { limit: number; period: 10 | 60 } }[];
}

export interface RuntimeSettings {
  /** The build's output folder. */
  dist: string;
  port?: number;
  /** Where games and lists are kept. Without it they last as long as the runtime. */
  data?: string;
  vars?: Record<string, string>;
}

/** Miniflare's options for the built product, with the bindings of wrangler.toml. */
export function runtimeOptions(settings: RuntimeSettings): MiniflareOptions & WorkerOptions {
  const { dist, port = 0, data, vars } = settings;
  const config: WranglerConfig = JSON.parse(readFileSync(join(dist, "worker/wrangler.json"), "utf8"));
  const routes = config.assets.run_worker_first;
  return {
    host: "127.0.0.1",
    port,
    // Otherwise Miniflare asks Cloudflare for a sample `request.cf`.
    cf: false,
    defaultPersistRoot: data,
    name: config.name,
    compatibilityDate: config.compatibility_date,
    modulesRoot: join(dist, "worker"),
    modules: [{ type: "ESModule", path: join(dist, "worker/index.js") }],
    bindings: { ...config.vars, ...vars },
    kvNamespaces: config.kv_namespaces.map(({ binding }) => binding),
    durableObjects: Object.fromEntries(
      config.durable_objects.bindings.map(({ name, class_name }) => [
        name,
        { className: class_name, useSQLite: true },
      ]),
    ),
    ratelimits: Object.fromEntries(config.ratelimits.map(({ name, simple }) => [name, { simple }])),
    assets: {
      directory: join(dist, "public"),
      binding: config.assets.binding,
      assetConfig: { html_handling: config.assets.html_handling },
      routerConfig: {
        has_user_worker: true,
        static_routing: {
          user_worker: routes.filter((route) => !route.startsWith("!")),
          asset_worker: routes.filter((route) => route.startsWith("!")).map((route) => route.slice(1)),
        },
      },
    },
  };
}
