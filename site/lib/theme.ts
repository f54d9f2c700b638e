export const THEMES = ["auto", "light", "dark"] as const;
export type Theme = (typeof THEMES)[number];

const DARK = "(prefers-color-scheme: dark)";
let system: MediaQueryList | undefined;

/** Sets the theme as it stands now. Anything but `light` and `dark` is `auto`. */
export function showTheme(theme: unknown): void {
  const isDark = theme === "dark" || (theme !== "light" && matchMedia(DARK).matches);
  document.documentElement.dataset.theme = isDark ? "dark" : "light";
}

/** Sets the theme. `auto` keeps following the system's. */
export function applyTheme(theme: Theme): void {
  system ??= matchMedia(DARK);
  system.onchange = () => showTheme(theme);
  showTheme(theme);
}
