import { once } from "node:events";
import { connect, createServer, isIPv6, type Server } from "node:net";
import { networkInterfaces } from "node:os";
import { reasonOf } from "../system-errors.ts";

/** Adapters of containers, virtual machines and VPNs, which no other device in the room can reach. */
const VIRTUAL = /^(docker|br-|veth|virbr|vmnet|vmware|vbox|virtualbox|bridge|utun|tun|tap|wg|tailscale)/i;

export const isLocalOnly = (ip: string): boolean => ["localhost", "127.0.0.1", "::1"].includes(ip);

export const isWildcard = (ip: string): boolean => ["0.0.0.0", "::"].includes(ip);

export const urlHost = (ip: string): string => (isIPv6(ip) ? `[${ip}]` : ip);

/** The addresses at which other devices find a server that listens on `ip`, the likeliest first. */
export function networkAddresses(ip: string, adapters = networkInterfaces()): string[] {
  if (!isWildcard(ip)) return [ip];
  return Object.entries(adapters)
    .sort(([one], [other]) => Number(VIRTUAL.test(one)) - Number(VIRTUAL.test(other)))
    .flatMap(([, addresses = []]) => addresses)
    .filter(
      ({ family, internal, address }) => family === "IPv4" && !internal && !address.startsWith("169.254."),
    )
    .map(({ address }) => address);
}

export async function listen(ip: string, port: number): Promise<Server> {
  const server = createServer({ allowHalfOpen: true, noDelay: true }).listen(port, ip);
  try {
    await once(server, "listening");
    return server;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "EADDRNOTAVAIL")
      throw new Error(`${ip} is not one of this computer's addresses. --lan listens on them all.`);
    throw new Error(`Cannot listen on port ${port}: ${reasonOf(error)}. Choose another with --port.`);
  }
}

/** Joins each of a server's connections to a port of this computer, byte for byte. */
export function forwardTo(server: Server, port: number): void {
  server.on("connection", (visitor) => {
    const runtime = connect({ host: "127.0.0.1", port, allowHalfOpen: true, noDelay: true });
    visitor.on("error", () => runtime.destroy()).pipe(runtime);
    // Ended first, so that an answer already on its way still arrives.
    runtime.on("error", () => visitor.destroySoon()).pipe(visitor);
  });
}
