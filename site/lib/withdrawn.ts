/** A player without the games on words that have since been mended or removed. */
export function withoutWithdrawn<Player extends { games: { withdrawn?: boolean }[] }>(
  player: Player,
): Player {
  return { ...player, games: player.games.filter(({ withdrawn }) => !withdrawn) };
}
