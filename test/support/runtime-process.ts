import assert from "node:assert/strict";
import { subscribe, unsubscribe } from "node:diagnostics_channel";

/** Adds to what `start` gives the runtime's process, as `child`. Miniflare keeps it private, but Node announces it. */
export async function withProcess(start) {
  const children = [];
  const note = ({ process }) => children.push(process);
  subscribe("child_process", note);
  const started = await start().finally(() => unsubscribe("child_process", note));
  const child = children.find(({ spawnfile }) => /workerd(\.exe)?$/.test(spawnfile));
  assert(child, "The runtime's process was not found");
  return { ...started, child };
}
