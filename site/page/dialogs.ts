/** The dialogs, as one part that loads when it is first wanted. */

import { addStyles } from "../lib/styles.ts";
import styles from "../styles/dialog.css?text";

export { openArchive } from "./archive-dialog.ts";
export { openHelp } from "./help-dialog.ts";
export { openMore } from "./more-dialog.ts";
export { openSettings } from "./settings-dialog.ts";
export { openStatistics } from "./statistics-dialog.ts";

addStyles(styles);
