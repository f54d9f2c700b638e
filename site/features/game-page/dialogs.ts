/** The dialogs, as one part that loads when the first is wanted. */

export { openSettings } from "../settings/dialog.ts";
export { openStatistics } from "../statistics/dialog.ts";
export { openArchive } from "./archive.ts";
export { openHelp, openMore } from "./help.ts";
