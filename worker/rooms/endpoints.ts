import { fail, ok } from "../../engine/result.ts";
import { readCode } from "../../protocol/codes.ts";
import * as routes from "../../protocol/routes/room-routes.ts";
import { API_ROOT } from "../../protocol/routes/route.ts";
import { type Endpoint, endpoint } from "../platform/endpoint.ts";
import { idForKey } from "../platform/ids.ts";
import { callRoom, createRoom, findRoom, roomNotFound } from "./call-room.ts";

export const roomEndpoints: Endpoint[] = [
  endpoint(
    routes.createRoom,
    ({ env, request, body, token, pay }) => createRoom(env, request, body, token, pay),
    {
      location: ({ code }) => `${API_ROOT}/rooms/${code}`,
    },
  ),
  endpoint(routes.getRoom, ({ env, request, id }) => findRoom(env, request, id)),
  endpoint(routes.joinRoom, async ({ env, request, id, body, headers }) => {
    const token = await idForKey(readCode(id) ?? "", headers["Idempotency-Key"]);
    const name = await callRoom<string>(env, request, id, (room) => room.join(token, body.name));
    return name.ok ? ok({ name: name.value, token }) : name;
  }),
  endpoint(routes.openRoomSocket, async ({ env, request, id }) => {
    if (request.headers.get("Upgrade")?.toLowerCase() !== "websocket") {
      const room = await findRoom(env, request, id);
      return room.ok ? fail("upgrade_required", "Open this address as a WebSocket.") : room;
    }
    const opened = await callRoom<Response>(env, request, id, async (room) => {
      const response = await room.fetch(request);
      return response.webSocket ? ok(response) : roomNotFound();
    });
    return opened.ok ? opened.value : opened;
  }),
];
