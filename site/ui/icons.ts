import { html, type View } from "./view.ts";

const PATHS = {
  play: "M4 21h9M7 21V3h10v4M17 7a2.5 2.5 0 1 0 .01 0M17 12v5M7 8l5-5",
  daily: "M4 6h16v14H4zM4 10h16M8 3v4M16 3v4M9 15l2 2 4-4",
  make: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  cheat: "M2 8q10-3 20 0c0 10-7 11-10 7c-3 4-10 3-10-7zM6 11l3 1M18 11l-3 1",
  together: "M9 5a3 3 0 1 0 .01 0M3 20a6 6 0 0 1 12 0M16 5a3 3 0 0 1 0 6M18 15q3 1 3 5",
  more: "M4 7h16M4 12h16M4 17h16",
  stats: "M5 20v-8M12 20V4M19 20V9",
  settings: "M4 7h8m4 0h4M4 17h4m4 0h8M14 5a2 2 0 1 0 .01 0M10 15a2 2 0 1 0 .01 0",
  help: "M12 3a9 9 0 1 0 .01 0M9.5 9.5a2.5 2.5 0 1 1 4 2c-1 .7-1.5 1.2-1.5 2M12 17v.01",
  close: "M6 6l12 12M18 6L6 18",
  arrow: "M4 12h15M13 6l6 6-6 6",
};

export type IconName = keyof typeof PATHS;

export const icon = (name: IconName): View =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${PATHS[name]} /></svg>`;
