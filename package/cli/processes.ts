/** Starts, times and ends a command with every process that it starts. */
import { type ChildProcessWithoutNullStreams, spawn, spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { availableParallelism, loadavg } from "node:os";

const TICK_MS = 250;
/** /proc counts CPU time in hundredths of a second. */
const MS_PER_JIFFY = 10;
/** The least part of a wait that counts, so that a program stuck on a dead disk is ended at last. */
const LEAST_SHARE = 1 / 50;
const HAS_PROC = process.platform === "linux";
/** Runs the command beside a watcher that ends the whole group when descriptor 3 closes, even if we are killed. */
const WATCHED = '(read -r _ <&3; kill -9 0) >/dev/null 2>&1 & exec sh -c "$0" 3<&-';

interface Stat {
  id: string;
  /** On a core, or waiting for one or for the disk. */
  isBusy: boolean;
  session: number;
  cpuMs: number;
}

function unlessGone<Value>(act: () => Value): Value | undefined {
  try {
    return act();
  } catch {
    // A process may end at any moment.
    return undefined;
  }
}

/** The processes in /proc, or the threads in a process's task folder. */
function statsIn(folder: string): Stat[] {
  const ids = unlessGone(() => readdirSync(folder))?.filter((name) => /^\d+$/.test(name)) ?? [];
  return ids.flatMap((id) => {
    const text = unlessGone(() => readFileSync(`${folder}/${id}/stat`, "utf8"));
    if (!text) return [];
    const fields = text.slice(text.lastIndexOf(")") + 2).split(" ");
    const jiffies = fields.slice(11, 15).reduce((sum, field) => sum + Number(field), 0);
    return {
      id,
      isBusy: "RD".includes(fields[0]),
      session: Number(fields[3]),
      cpuMs: jiffies * MS_PER_JIFFY,
    };
  });
}

let table = { stats: [] as Stat[], readAt: -Infinity };

/** The programs that run side by side share one reading of /proc. */
function membersOf(session: number, maxAgeMs: number): Stat[] {
  if (performance.now() - table.readAt >= maxAgeMs)
    table = { stats: statsIn("/proc"), readAt: performance.now() };
  return table.stats.filter((stat) => stat.session === session);
}

/** Gives a function that says how much of the time since its last call was a session's own. */
function ownTimeOf(session: number): (elapsedMs: number) => number {
  let cpuBefore = Infinity;
  return (elapsedMs) => {
    // No more than a tick, since a late tick means that we were held up, and may not have read the answer.
    if (!HAS_PROC) return TICK_MS / Math.max(1, loadavg()[0] / availableParallelism());
    const members = membersOf(session, TICK_MS / 2);
    const cpu = members.reduce((sum, { cpuMs }) => sum + cpuMs, 0);
    const used = Math.min(cpu - cpuBefore, elapsedMs);
    cpuBefore = cpu;
    const isBusy = members.some(({ id }) => statsIn(`/proc/${id}/task`).some((thread) => thread.isBusy));
    return isBusy ? Math.max(used, TICK_MS * LEAST_SHARE) : TICK_MS;
  };
}

const running = new Set<Processes>();
process.on("exit", () => {
  for (const each of running) each.kill();
});

export class Processes {
  readonly child: ChildProcessWithoutNullStreams;

  constructor(command: string) {
    this.child =
      process.platform === "win32"
        ? spawn(command, { shell: true })
        : spawn("/bin/sh", ["-c", WATCHED, command], {
            detached: true,
            stdio: ["pipe", "pipe", "pipe", "pipe"],
          });
    running.add(this);
    // A process that it left running would keep its output pipes open.
    this.child.once("exit", () => this.kill());
  }

  /**
   * Calls back once they have had this much time of their own, computing or asleep. Waiting for a core does not
   * count, so a busy machine makes no program late. Returns a function that cancels it.
   */
  after(seconds: number, callback: () => void): () => void {
    const ownTime = ownTimeOf(this.child.pid as number);
    let [leftMs, tickedAt] = [seconds * 1000, performance.now()];
    const timer = setInterval(() => {
      leftMs -= ownTime(performance.now() - tickedAt);
      tickedAt = performance.now();
      if (leftMs > 0) return;
      clearInterval(timer);
      callback();
    }, TICK_MS);
    return () => clearInterval(timer);
  }

  kill(): void {
    const { pid, exitCode } = this.child;
    if (!running.delete(this) || pid === undefined) return;
    if (process.platform === "win32") return void spawnSync("taskkill", ["/pid", String(pid), "/t", "/f"]);
    unlessGone(() => process.kill(-pid, "SIGKILL"));
    // A wrapper such as `timeout` moves to a group of its own. The search is too slow to follow every clean exit.
    if (HAS_PROC && exitCode === null)
      for (const { id } of membersOf(pid, 0)) unlessGone(() => process.kill(Number(id), "SIGKILL"));
  }
}
