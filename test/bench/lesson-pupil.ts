/**
 * Plays a lesson with the requests of the lesson's page. `lettersFor` gives a game's guesses. A build whose answers
 * lack the player or the review is asked for them, as its own page did.
 */
export async function playLesson(api, challenge, lettersFor) {
  const { id: playerId, rounds } = await api.createPlayer((await api.challenge(challenge.id)).id, {
    name: "A pupil",
  });
  const waits = [];
  for (let round = 0; round < rounds; round++) {
    let game = await api.nextGame(playerId);
    if (!game.player) await api.player(playerId);
    for (const letter of lettersFor(game)) {
      if (game.status !== "playing") break;
      const began = performance.now();
      game = await api.guess(game.id, { letter });
      waits.push(performance.now() - began);
    }
    if (!game.review) await api.review(game.id);
  }
  // After the last word, and for the summary.
  await api.player(playerId);
  await api.player(playerId);
  return { waits };
}
