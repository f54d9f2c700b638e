// Joins a live room and plays along: `npx tsx examples/room.ts CODE [NAME]`. Set HANGMAN_URL for another site.
import { connectToRoom, createClient } from "cheating-hangman";
import { WebSocket } from "ws";

const [code, name = "Robot"] = process.argv.slice(2);
const client = createClient(process.env.HANGMAN_URL ?? "http://localhost:8787");
const { token } = await client.joinRoom(code, name);

const room = connectToRoom(client, code, token, {
  WebSocket,
  onError: ({ detail }) => console.error(detail),
  onState({ phase, style, game, you }) {
    if (phase === "over") {
      console.log(`${name} scored ${you?.score}`);
      return room.close();
    }
    if (phase !== "playing" || game?.status !== "playing" || you?.vote) return;
    const letters = [..."etaoinsrhl", ...game.alphabet].filter((key) => game.alphabet.includes(key));
    const letter = letters.find((key) => !game.guessed.includes(key)) as string;
    room.send(style === "vote" ? { type: "vote", turn: game.turns, letter } : { type: "guess", letter });
  },
});
