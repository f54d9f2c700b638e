import { spawnSync } from "node:child_process";
import { copyFileSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { syncFolder } from "../../scripts/build/output.ts";

const REFUSED = {
  "site/pages/room/a.ts": 'import "../projector/main.ts";',
  "site/pages/builder/owner/a.ts": 'export const part = import("../../game/main.ts");',
  "site/features/ending/a.ts": 'export { Play } from "../play/play.ts";',
  "site/ui/a.ts": 'import "../features/play/play.ts";',
  "site/lib/a.ts": 'import "../ui/view.ts";',
  "site/lib/b.ts": 'import "../../worker/index.ts";',
  "worker/games/a.ts": 'import "../rooms/room-object.ts";',
  "engine/a.ts": 'import "../protocol/client.ts";',
};
const ALLOWED = {
  "site/pages/room/b.ts": 'import "../../features/room/room.ts";',
  "site/pages/builder/owner/b.ts": 'import "../form/draft.ts";',
  "worker/rooms/a.ts": 'import "../games/game-object.ts";',
};

test("the linter refuses an import that runs up the layers, or from one page to another", () => {
  const cwd = mkdtempSync(join(tmpdir(), "layers-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  syncFolder(cwd, new Map(Object.entries({ ...REFUSED, ...ALLOWED })));
  for (const file of ["biome.json", "layers.grit", ".gitignore"]) copyFileSync(file, join(cwd, file));
  const biome = resolve("node_modules/@biomejs/biome/bin/biome");
  const { stdout } = spawnSync(process.execPath, [biome, "lint", "--reporter=github"], {
    cwd,
    encoding: "utf8",
  });
  const named = Object.keys({ ...REFUSED, ...ALLOWED }).filter((file) => stdout.includes(file));
  expect(named).toEqual(Object.keys(REFUSED));
});
