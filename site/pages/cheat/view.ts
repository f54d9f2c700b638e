import type { Child } from "../../lib/dom.ts";

/** One phase as it is drawn. */
export interface View {
  /** What the crow says: large, and then small. */
  headline: Child[];
  remark: Child[];
  /** In place of those two, for a screen reader. */
  spoken?: string;
  board?: HTMLElement;
  /** Under the board. */
  controls: Child[];
  /** Under the answers, or beside it all on a wide screen. */
  aside?: HTMLElement;
  /** Takes the focus. Without it, the headline does. */
  focus?: HTMLElement;
  /** Follows the changes within the phase. */
  update?(): void;
}
