/** The `slot` of a game on the player's own settings. It has its own file so that a head script needs no store. */
export const FREE_PLAY = "free";
