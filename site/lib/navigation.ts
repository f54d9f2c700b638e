/** How this page was reached: `navigate` by a link or an address, or else by a reload or the history. */
export function navigationType(): NavigationTimingType | undefined {
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return visit?.type;
}
