interface Progress {
  played: number;
  rounds: number | null;
  games: { withdrawn?: boolean }[];
}

/** A player as if the words that have since been mended or removed had never come up. */
export function withoutWithdrawn<Player extends Progress>(player: Player): Player {
  const games = player.games.filter(({ withdrawn }) => !withdrawn);
  const gone = player.games.length - games.length;
  return { ...player, games, played: player.played - gone, rounds: player.rounds && player.rounds - gone };
}
