// Joins a live room, and votes or races by letter frequency until its owner ends it.
// Usage: npx tsx room.ts CODE [site]
import { connectToRoom, createClient } from "cheating-hangman";
import { WebSocket } from "ws";

const [code, site = "http://localhost:8787"] = process.argv.slice(2);
const api = createClient(site);
const { token } = await api.joinRoom(code, "Robot");

const room = connectToRoom(api, code, token, {
  WebSocket,
  onError: ({ detail }) => console.error(detail),
  onState({ phase, style, game, you }) {
    if (phase === "over") {
      console.log(`The robot scored ${you?.score}.`);
      room.close();
    } else if (phase === "playing" && game?.status === "playing" && !you?.vote) {
      const open = game.alphabet.filter((key) => !game.guessed.includes(key));
      const letter = [..."etaoinsrhl"].find((key) => open.includes(key)) ?? open[0];
      room.send(style === "vote" ? { type: "vote", turn: game.turns, letter } : { type: "guess", letter });
    }
  },
});
