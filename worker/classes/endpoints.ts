import { ok } from "../../engine/result.ts";
import type { ApiResult } from "../../protocol/problems.ts";
import * as routes from "../../protocol/routes/class-routes.ts";
import { API_ROOT } from "../../protocol/routes/route.ts";
import type { ChallengeRequest } from "../../protocol/schemas/challenge-schemas.ts";
import type { Class, OwnedClass, Pupil } from "../../protocol/schemas/class-schemas.ts";
import type { Player } from "../../protocol/schemas/player-schemas.ts";
import type { NewMember } from "../../protocol/schemas/room-schemas.ts";
import { challengeNotFound } from "../challenges/call-challenge.ts";
import type { SavedChallenge } from "../challenges/editing.ts";
import { asNewChallenge, CHALLENGE_CREATED } from "../challenges/endpoints.ts";
import { sendResults } from "../challenges/player-endpoints.ts";
import { callObject } from "../platform/call.ts";
import { type Endpoint, endpoint } from "../platform/endpoint.ts";
import { idForKey } from "../platform/ids.ts";
import { findRoom } from "../rooms/call-room.ts";
import { callClass, callPupil } from "./call-class.ts";
import type { ClassObject, Owner } from "./class-object.ts";
import { nameForClass } from "./codes.ts";

interface OwnerCall {
  env: Env;
  request: Request;
  id: string;
  token: string;
}

function asOwner<Value>(
  { env, request, id, token }: OwnerCall,
  call: (stub: DurableObjectStub<ClassObject>, owner: Owner) => PromiseLike<ApiResult<Value>>,
): Promise<ApiResult<Value>> {
  return callClass(env, id, (stub) => call(stub, { id, token, site: new URL(request.url).origin }));
}

/** `asOwner` for a request that must be carried out once, however often it or its call to the object is sent. */
async function onceAsOwner<Value>(
  call: OwnerCall & { headers: { "Idempotency-Key"?: string } },
  act: (
    stub: DurableObjectStub<ClassObject>,
    owner: Owner,
    repeatKey: string,
  ) => PromiseLike<ApiResult<Value>>,
): Promise<ApiResult<Value>> {
  const repeatKey = await idForKey("class", call.headers["Idempotency-Key"]);
  return asOwner(call, (stub, owner) => act(stub, owner, repeatKey));
}

export const classEndpoints: Endpoint[] = [
  endpoint(
    routes.createClass,
    async ({ env, request, headers, body, pay }) => {
      // With the body in it, a key that two callers happen to share does not give one the other's class.
      const token = await idForKey(JSON.stringify(body), headers["Idempotency-Key"]);
      const site = new URL(request.url).origin;
      for (let attempt = 0; ; attempt++) {
        const name = await nameForClass(token, attempt);
        const made = await callObject(
          env.CLASSES,
          name,
          async (stub): Promise<ApiResult<OwnedClass | null>> =>
            stub.createClass(name, { token, site }, body, pay),
        );
        if (!made.ok) return made;
        if (made.value) return ok({ ...made.value, ownerToken: token });
      }
    },
    { location: ({ id }) => `${API_ROOT}/classes/${id}` },
  ),
  endpoint(routes.getClass, ({ env, id }) => callClass<Class>(env, id, (stub) => stub.names(id))),
  endpoint(routes.getClassOverview, async (call) =>
    sendResults(await asOwner<string>(call, (stub, owner) => stub.overview(owner))),
  ),
  endpoint(routes.getClassResults, async (call) => {
    const asCsv = call.wants("text/csv");
    return sendResults(await asOwner<string>(call, (stub, owner) => stub.scores(owner, asCsv)), asCsv);
  }),
  endpoint(routes.editClass, (call) =>
    onceAsOwner<OwnedClass>(call, (stub, owner, repeatKey) =>
      stub.editClass(owner, repeatKey, call.body, call.pay, call.headers["If-Match"]),
    ),
  ),
  endpoint(routes.deleteClass, (call) => asOwner<null>(call, (stub, owner) => stub.removeClass(owner))),
  endpoint(routes.replaceLink, (call) =>
    onceAsOwner<OwnedClass>(call, (stub, owner, repeatKey) => stub.replaceLink(owner, repeatKey)),
  ),
  endpoint(routes.replaceCard, (call) =>
    onceAsOwner<OwnedClass>(call, (stub, owner, repeatKey) => stub.replaceCard(owner, call.key, repeatKey)),
  ),
  endpoint(
    routes.createLesson,
    async (call) => {
      const made = await onceAsOwner<SavedChallenge>(call, (stub, owner, repeatKey) =>
        stub.addLesson(owner, repeatKey, call.body, call.pay),
      );
      return asNewChallenge(call.request, made, call.token);
    },
    CHALLENGE_CREATED,
  ),
  endpoint(
    routes.createRevision,
    async (call) => {
      const made = await onceAsOwner<SavedChallenge>(call, (stub, owner, repeatKey) =>
        stub.addRevision(owner, repeatKey, call.body, call.pay),
      );
      return asNewChallenge(call.request, made, call.token);
    },
    CHALLENGE_CREATED,
  ),
  endpoint(routes.getCopy, ({ env, id }) =>
    callClass<ChallengeRequest>(env, id, (stub) => stub.copyOfLesson(id), challengeNotFound),
  ),
  endpoint(routes.getPupil, ({ env, request, id }) =>
    callPupil<Pupil>(env, request, id, (stub, code) => stub.pupil(code)),
  ),
  endpoint(routes.enterLesson, ({ env, request, id, key: lesson }) =>
    callPupil<Player>(env, request, id, (stub, code) => stub.enterLesson(code, lesson)),
  ),
  endpoint(routes.enterRoom, async ({ env, request, id, key: typed }) => {
    const room = await findRoom(env, request, typed);
    return room.ok
      ? callPupil<NewMember>(env, request, id, (stub, code) => stub.enterRoom(code, room.value.code))
      : room;
  }),
];
