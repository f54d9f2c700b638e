export const THEMES = ["auto", "light", "dark"] as const;
export type Theme = (typeof THEMES)[number];

const DARK = "(prefers-color-scheme: dark)";
let system: MediaQueryList | undefined;

/** Sets the theme as it stands now. */
export function showTheme(theme: Theme): void {
  const isDark = theme === "auto" ? matchMedia(DARK).matches : theme === "dark";
  document.documentElement.dataset.theme = isDark ? "dark" : "light";
}

/** Sets the theme. `auto` keeps following the system's. */
export function applyTheme(theme: Theme): void {
  system ??= matchMedia(DARK);
  system.onchange = () => showTheme(theme);
  showTheme(theme);
}
