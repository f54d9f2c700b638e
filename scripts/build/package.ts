import { basename } from "node:path";
import { build } from "esbuild";
import packageJson from "../../package.json" with { type: "json" };
import type { Files } from "./output.ts";

/** Bundles the command and the library. Paths are relative to dist/package. */
export async function buildPackage(): Promise<Files> {
  const { outputFiles } = await build({
    entryPoints: {
      cli: "package/cli/main.ts",
      index: "package/index.ts",
      client: "package/client.ts",
      room: "package/room.ts",
    },
    bundle: true,
    // Shared chunks give all the library entries the same `ApiError`.
    splitting: true,
    format: "esm",
    target: "node20",
    platform: "node",
    // Some libraries' `main` is a UMD file, which cannot be bundled.
    mainFields: ["module", "main"],
    external: Object.keys(packageJson.dependencies),
    outdir: "dist/package",
    write: false,
  });
  return new Map(outputFiles.map(({ path, text }) => [basename(path), text]));
}
