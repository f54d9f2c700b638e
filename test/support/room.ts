import { once } from "node:events";
import { WebSocket } from "ws";

/** A bare socket to a room, which keeps all that it hears. It says hello if it is given a token. */
export async function openSocket(server, code, token, headers) {
  const socket = new WebSocket(server.api.roomSocketUrl(code), { headers });
  const closed = new Promise((resolve) => socket.on("close", resolve));
  const client = {
    socket,
    token,
    closed,
    texts: [],
    errors: [],
    state: undefined,
    send: (type, fields) => socket.send(JSON.stringify({ type, ...fields })),
    /** Waits for a state that passes the check. The latest counts too. */
    async until(check) {
      while (!client.state || !check(client.state)) await heard();
      return client.state;
    },
    /** Waits for the next error that has not been taken. */
    async error() {
      while (client.errors.length === 0) await heard();
      return client.errors.shift();
    },
    async refusalOf(type, fields) {
      client.send(type, fields);
      return (await client.error()).code;
    },
    /** Sends a message, and waits for the next state. */
    async ask(type, fields) {
      const before = client.state;
      client.send(type, fields);
      return client.until((state) => state !== before);
    },
  };
  async function heard() {
    if (socket.readyState === WebSocket.CLOSED) throw new Error(`Closed after ${client.texts.at(-1)}`);
    await new Promise((resolve) => {
      const wake = () => resolve(socket.off("message", wake).off("close", wake));
      socket.on("message", wake).on("close", wake);
    });
  }
  socket.on("message", (data) => {
    const text = String(data);
    client.texts.push(text);
    const message = text.startsWith("{") ? JSON.parse(text) : {};
    if (message.type === "error") client.errors.push(message);
    if (message.type === "state") client.state = message;
  });
  await once(socket, "open");
  // A runtime that stops resets its sockets.
  socket.on("error", () => {});
  if (token) client.send("hello", { token });
  return client;
}

export async function seat(server, code, token) {
  const client = await openSocket(server, code, token);
  await client.until(() => true);
  return client;
}

export const join = async (server, code, name) =>
  seat(server, code, (await server.api.joinRoom(code, name)).token);

/** A room in its lobby, with its owner and these members connected. `play` is the body of its challenge. */
export async function openRoom(server, { play, isOwned, ...settings } = {}, names = []) {
  const challenge = play && (await server.api.createChallenge(play));
  const token = isOwned ? challenge.deleteToken : undefined;
  const { code, ownerToken } = await server.api.createRoom(
    { seconds: null, challenge: challenge?.id, ...settings },
    token,
  );
  const owner = await seat(server, code, ownerToken);
  const members = [];
  for (const name of names) members.push(await join(server, code, name));
  return { code, challenge, owner, members };
}

export async function startRoom(server, settings, names) {
  const room = await openRoom(server, settings, names);
  room.owner.send("start");
  await everyone(room, ({ phase }) => phase === "playing");
  return room;
}

export const everyone = ({ owner, members }, check) =>
  Promise.all([owner, ...members].map((each) => each.until(check)));

export const atTurn = (turns) => (state) => state.game?.turns === turns;
export const inPhase = (phase) => (state) => state.phase === phase;
