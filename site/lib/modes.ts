import type { HostMode, Mode } from "../../engine/rules/types.ts";
import * as t from "../messages/index.ts";

export const MODE_IDS = Object.keys(t.hosts) as Mode[];
export const HOST_MODE_IDS = MODE_IDS.filter((mode): mode is HostMode => mode !== "mystery");

/** A later server may name a host that this page does not know. */
export const hostOf = (mode: string): typeof t.hosts.normal => t.hosts[mode as Mode] ?? t.common.unknownHost;
