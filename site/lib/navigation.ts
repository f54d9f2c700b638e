/** How this page was reached: `navigate` by a link or an address, or else by a reload or the history. */
export const navigationType = (): NavigationTimingType | undefined =>
  (performance.getEntriesByType("navigation") as PerformanceNavigationTiming[])[0]?.type;
