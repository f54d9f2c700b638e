/** The screens that follow a game, which load by `import()`. */

import { addStyles } from "../lib/styles.ts";
import styles from "../styles/summary.css?text";

export { bothScores } from "./scores.ts";
export { senderScreen } from "./sender.ts";
export { createSummary } from "./summary.ts";

addStyles(styles);
