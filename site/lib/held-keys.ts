function onKey(event: KeyboardEvent): void {
  // Whatever is typed in the letter field is a guess. Space presses a button only as it is let go.
  const isAction = /^(Enter|Escape)$/.test(event.key) || (event.target as Element).matches?.(".letter-field");
  if (!event.repeat || !isAction) return;
  event.preventDefault();
  event.stopPropagation();
}

/** Has a held key act once in the whole document. Keys that move or type still repeat. */
export function guardHeldKeys(): void {
  addEventListener("keydown", onKey, true);
}
