export const THEMES = ["auto", "light", "dark"] as const;
export type Theme = (typeof THEMES)[number];

let system: MediaQueryList | undefined;

/** Sets the theme. `auto` keeps following the system's. */
export function applyTheme(theme: Theme): void {
  system ??= matchMedia("(prefers-color-scheme: dark)");
  system.onchange = () => applyTheme(theme);
  document.documentElement.dataset.theme = theme === "auto" ? (system.matches ? "dark" : "light") : theme;
}
