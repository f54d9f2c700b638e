import { redraw } from "./redraw.ts";

let hasFailed = false;

/** Whether any part has failed to load. One that loads later does not make up for it. */
export const isPartMissing = (): boolean => hasFailed;

/**
 * Waits for an `import()`. Where it fails, offline or after a deploy, this gives nothing and the page offers a reload:
 * Chrome never asks twice for a module, and a reload comes back to the same game.
 */
export async function lazy<Part>(loading: Promise<Part>): Promise<Part | undefined> {
  const part = await loading.catch(() => undefined);
  hasFailed ||= !part;
  redraw();
  return part;
}

/** `lazy`, for a view. The first call starts the load, and the page is drawn again when the part has come. */
export function lazyPart<Part>(load: () => Promise<Part>): () => Part | undefined {
  let part: Part | undefined;
  let _loading: Promise<void> | undefined;
  return () => {
    _loading ??= lazy(load()).then((loaded) => {
      part = loaded;
      redraw();
    });
    return part;
  };
}
