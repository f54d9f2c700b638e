/**
 * Whether a keystroke belongs to an input method, where Enter confirms a letter and Escape drops it. Safari ends
 * the composition before its last keystroke, and then only the key code tells.
 */
export const isComposing = (event: Pick<KeyboardEvent, "isComposing" | "keyCode">): boolean =>
  event.isComposing || event.keyCode === 229;
