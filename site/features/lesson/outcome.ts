/** The screens that follow a game, which load by `import()`. */

import { addStyles } from "../../lib/styles.ts";
import styles from "../../styles/summary.css?text";

export { senderScreen } from "../../pages/challenge/sender.ts";
export { bothScores } from "./scores.ts";
export { createSummary } from "./summary.ts";

addStyles(styles);
