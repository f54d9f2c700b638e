import { afterEach, expect, test, vi } from "vitest";
import { poll } from "../../site/pages/builder/results/poll.ts";

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test("results are asked for less often while nothing changes, and never by a hidden tab or a closed view", async () => {
  vi.useFakeTimers();
  const document = Object.assign(new EventTarget(), { hidden: false });
  vi.stubGlobal("document", document);
  let isShown = true;
  const look = vi.fn(async () => true);
  async function looksIn(seconds) {
    look.mockClear();
    await vi.advanceTimersByTimeAsync(seconds * 1000);
    return look.mock.calls.length;
  }
  function setHidden(hidden) {
    document.hidden = hidden;
    document.dispatchEvent(new Event("visibilitychange"));
  }

  poll(() => isShown, look);
  expect(await looksIn(60)).toBe(13);
  look.mockResolvedValue(false);
  await looksIn(600);
  expect(await looksIn(3600)).toBe(30);
  setHidden(true);
  expect(await looksIn(3600)).toBe(0);
  setHidden(false);
  expect(await looksIn(7)).toBe(2);
  isShown = false;
  expect(await looksIn(3600)).toBe(0);
});
