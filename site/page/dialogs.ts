/** The dialogs, as one part that loads when it is first wanted. */

import styles from "../styles/dialog.css?text";

export { openArchive } from "./archive-dialog.ts";
export { openHelp } from "./help-dialog.ts";
export { openSettings } from "./settings-dialog.ts";
export { openStatistics } from "./statistics-dialog.ts";

const sheet = new CSSStyleSheet();
sheet.replaceSync(styles);
document.adoptedStyleSheets.push(sheet);
