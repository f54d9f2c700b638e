import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { distFolder } from "../../dist.ts";
import { printable } from "../printable.ts";
import { runtimeOptions } from "../runtime.ts";
import { claimFolder } from "./data-folder.ts";
import { forwardTo, isLocalOnly, isWildcard, listen, networkAddresses, urlHost } from "./network.ts";
import { startWorkerd } from "./workerd.ts";

export interface SiteSettings {
  ip: string;
  port: number;
  data: string;
  /** The flag that chooses `data`, for messages. */
  dataFlag: string;
  vars: Record<string, string>;
}

export interface RunningSite {
  /** Its address on this computer. */
  origin: string;
  /** What else its user should know, a line each. */
  notes: string[];
}

function networkNotes([likeliest, ...others]: string[]): string[] {
  if (!likeliest) return ["This computer is on no network, so no other device can join yet."];
  return [
    "",
    `On the same network, everyone types  ${likeliest}`,
    ...(others.length > 0 ? [`If that does not open, try ${others.join(" or ")}`] : []),
    "Use it on this computer too, so that the links and QR codes you make work for them.",
    "",
  ];
}

/** Runs the built product on workerd until a signal stops it. */
export async function runSite(settings: SiteSettings): Promise<RunningSite> {
  const { ip, data, vars } = settings;
  // Opened first in any case, because the runtime reports a port that it cannot have with a stack trace.
  const front = await listen(ip, settings.port);
  const { port } = front.address() as AddressInfo;
  if (isLocalOnly(ip)) await once(front.close(), "close");
  else front.unref();
  claimFolder(data, settings.dataFlag);

  // Miniflare opens its own control port, which has no password, wherever it listens. So it stays on loopback.
  const direct = isLocalOnly(ip) ? { host: ip, port } : {};
  const options = { ...runtimeOptions({ dist: distFolder(), data, vars }), ...direct };
  const runtime = await startWorkerd(options, data);
  if (!isLocalOnly(ip)) forwardTo(front, Number(runtime.port));

  const originAt = (address: string): string => `http://${urlHost(address)}:${port}`;
  const origin = originAt(isWildcard(ip) ? "127.0.0.1" : ip);
  return {
    origin,
    notes: [
      `Its API is described at ${origin}/docs`,
      `Games and lists are kept in ${printable(data)}`,
      ...(isLocalOnly(ip) ? [] : networkNotes(networkAddresses(ip).map(originAt))),
      "Ctrl-C stops it.",
    ],
  };
}
