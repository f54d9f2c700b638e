import type { FamilyView } from "../../engine/rules/types.ts";
import { spaced } from "../../engine/text/draw.ts";

const LARGEST_SHOWN = 8;
const EXAMPLES_SHOWN = 3;

/** A row for each of the largest families, and for a few smaller ones that have a mark. */
export function drawFamilies(
  families: FamilyView[],
  markOf: (family: FamilyView) => string,
  total = families.length,
): string {
  const marked = families.filter(markOf).slice(0, LARGEST_SHOWN);
  const shown = families.filter(
    (family, rank) => rank < LARGEST_SHOWN || family.chosen || marked.includes(family),
  );
  const markWidth = Math.max(...shown.map((family) => markOf(family).length));
  const rows = shown.map((family) => {
    const { pattern, count, examples } = family;
    const words = [...examples.slice(0, EXAMPLES_SHOWN), ...(count > EXAMPLES_SHOWN ? ["..."] : [])];
    return `  ${markOf(family).padStart(markWidth)} ${spaced(pattern)} ${String(count).padStart(6)}  ${words.join(", ")}`;
  });
  return [...rows, ...(total > shown.length ? [`  and ${total - shown.length} more`] : [])].join("\n");
}
