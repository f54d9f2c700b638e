import { ok } from "../../engine/result.ts";
import { classOf } from "../../protocol/class-ids.ts";
import type { ApiResult } from "../../protocol/problems.ts";
import { classCsv } from "../../protocol/results-csv.ts";
import type { ChallengeRequest } from "../../protocol/schemas/challenge-schemas.ts";
import type {
  Class,
  ClassEdit,
  ClassRequest,
  OwnedClass,
  Pupil,
  RevisionRequest,
} from "../../protocol/schemas/class-schemas.ts";
import type { Player } from "../../protocol/schemas/player-schemas.ts";
import type { NewMember } from "../../protocol/schemas/room-schemas.ts";
import { challengeNotFound, PUPILS_ONLY } from "../challenges/call-challenge.ts";
import { ChallengeHolder } from "../challenges/challenge-holder.ts";
import type { SavedChallenge } from "../challenges/editing.ts";
import type { StoredPlayer } from "../challenges/formats.ts";
import { type OpenChallenge, sourceOf } from "../challenges/open-challenge.ts";
import { type ChallengeParts, open } from "../challenges/parts.ts";
import { viewPlayer } from "../challenges/results.ts";
import { takeRooms } from "../challenges/rooms.ts";
import { runAlarm, setAlarmBy } from "../platform/alarm.ts";
import type { Pay } from "../platform/budget.ts";
import { derivedId, ID_LENGTH, idInClass } from "../platform/ids.ts";
import { digest, refuseToken } from "../platform/tokens.ts";
import { classNotFound, PUPIL_NOT_FOUND } from "./call-class.ts";
import { create, edit, replaceCard, replaceLink } from "./editing.ts";
import type { StoredClass } from "./formats.ts";
import { ClassLessons } from "./lessons.ts";
import { enterRoom, eraseChangedMembers, eraseFromRooms } from "./live.ts";
import { revisionOf } from "./revision.ts";
import { ClassStore, expiryOf, nameOf, playerIdOf } from "./store.ts";
import { overviewOf, scoresOf, viewForOwner, viewForPupil, viewForTablet } from "./views.ts";

/** Who claims to own a class, and at which origin. */
export interface Owner {
  id: string;
  token: string;
  site: string;
}

type Awaitable<Value> = Value | Promise<Value>;

/** One class, with its lessons, their marks and their games. `repeatKey` is the same in each try of one request. */
export class ClassObject extends ChallengeHolder {
  readonly #store = new ClassStore(this.ctx.storage);
  readonly #lessons = new ClassLessons(this.env, this.#store);

  protected partsOf(id: string): ChallengeParts {
    return this.#lessons.partsOf(id);
  }

  /** Null when the name is another class's. */
  async createClass(
    name: string,
    { token, site }: Omit<Owner, "id">,
    request: ClassRequest,
    pay: Pay,
  ): Promise<ApiResult<OwnedClass | null>> {
    const tokenDigest = await digest(token);
    const made = await create(this.#store, name, tokenDigest, request, pay);
    if (!made.ok) return made;
    if (made.value.tokenDigest !== tokenDigest) return ok(null);
    await setAlarmBy(this.ctx.storage, expiryOf(made.value));
    return ok(viewForOwner(made.value, site));
  }

  names(id: string): ApiResult<Class> {
    const { record } = this.#store;
    if (record?.id !== id) return classNotFound(id);
    this.#store.noteUse();
    return ok(viewForTablet(record));
  }

  /** As text, so that the Worker only passes it on. So are the scores. */
  overview(owner: Owner): Promise<ApiResult<string>> {
    return this.#asOwner(owner, (record) =>
      ok(`${JSON.stringify(overviewOf(this.#lessons, record, owner.site))}\n`),
    );
  }

  scores(owner: Owner, asCsv: boolean): Promise<ApiResult<string>> {
    return this.#asOwner(owner, (record) => {
      const scores = scoresOf(this.#lessons, record);
      return ok(asCsv ? classCsv(scores) : `${JSON.stringify(scores)}\n`);
    });
  }

  editClass(
    owner: Owner,
    repeatKey: string,
    changes: ClassEdit,
    pay: Pay,
    ifMatch?: string,
  ): Promise<ApiResult<OwnedClass>> {
    return this.#change(owner, (record) => edit(this.#lessons, record, repeatKey, changes, pay, ifMatch));
  }

  replaceLink(owner: Owner, repeatKey: string): Promise<ApiResult<OwnedClass>> {
    return this.#change(owner, (record) => ok(replaceLink(this.#lessons, record, repeatKey)));
  }

  replaceCard(owner: Owner, key: string, repeatKey: string): Promise<ApiResult<OwnedClass>> {
    return this.#change(owner, (record) => replaceCard(this.#lessons, record, key, repeatKey));
  }

  removeClass(owner: Owner): Promise<ApiResult<null>> {
    return this.#asOwner(owner, () => this.erase().then(() => ok(null)), this.env.ADMIN_TOKEN);
  }

  addLesson(
    owner: Owner,
    repeatKey: string,
    request: ChallengeRequest,
    pay: Pay,
  ): Promise<ApiResult<SavedChallenge>> {
    return this.#addLesson(owner, repeatKey, pay, () => ok(request));
  }

  addRevision(
    owner: Owner,
    repeatKey: string,
    request: RevisionRequest,
    pay: Pay,
  ): Promise<ApiResult<SavedChallenge>> {
    const lessons = this.#lessons;
    return this.#addLesson(owner, repeatKey, pay, (id) =>
      lessons.has(id) ? ok(sourceOf(lessons.recordOf(id))) : revisionOf(lessons, request),
    );
  }

  copyOfLesson(copyId: string): ApiResult<ChallengeRequest> {
    const lesson = this.#lessons.list.find((each) => each.copyId === copyId);
    return lesson ? ok(sourceOf(this.#lessons.recordOf(lesson.id))) : challengeNotFound(copyId);
  }

  pupil(code: string): ApiResult<Pupil> {
    const pupil = this.#store.openByCode(code);
    return pupil
      ? ok(viewForPupil(this.#lessons, this.#store.record as StoredClass, pupil))
      : PUPIL_NOT_FOUND;
  }

  /** Idempotent. */
  async enterLesson(code: string, id: string): Promise<ApiResult<Player>> {
    const pupil = this.#store.openByCode(code);
    const { record } = this.#store;
    if (!pupil || !record) return PUPIL_NOT_FOUND;
    const itsClass = classOf(id);
    if (!this.#lessons.has(id))
      return itsClass && itsClass !== nameOf(record) ? PUPILS_ONLY : challengeNotFound(id);
    const parts = this.partsOf(id);
    const [playerId, opened] = await Promise.all([playerIdOf(record, pupil, id), open(parts, id)]);
    if (record !== this.#store.record) return this.enterLesson(code, id);
    if (!opened.ok) return opened;
    const player = parts.roster.join(pupil.key) as StoredPlayer;
    const row = parts.roster.rowOf(player);
    this.#lessons.dropRaced(id, row, opened.value);
    return ok(viewPlayer(playerId, player, row, opened.value));
  }

  enterRoom(code: string, room: string): Promise<ApiResult<NewMember>> {
    return enterRoom(this.env, this.#store, code, room);
  }

  override async openForRoom(id: string, code: string): Promise<ApiResult<OpenChallenge>> {
    const opened = await super.openForRoom(id, code);
    return opened.ok
      ? ok({ ...opened.value, smallLetters: this.#store.record?.display.smallLetters })
      : opened;
  }

  override holds(id: string): boolean {
    return id.length === ID_LENGTH ? this.#lessons.has(id) : super.holds(id);
  }

  override purge(id: string): Promise<void> {
    return classOf(id) ? super.purge(id) : this.erase();
  }

  override async erase(): Promise<void> {
    const endings = this.#lessons.list.map(({ id }) => takeRooms(this.#lessons.peek(id), id));
    const members = [...this.#store.members.entries()];
    await super.erase();
    this.#store.forget();
    this.#lessons.forget();
    await Promise.all(endings.map((endRooms) => endRooms()));
    await eraseFromRooms(this.env, members);
  }

  override alarm(): Promise<void> {
    return runAlarm(this.ctx.storage, async () => {
      const { record } = this.#store;
      if (!record || expiryOf(record) <= Date.now()) return this.erase();
      await this.ctx.storage.setAlarm(Math.min(expiryOf(record), this.#lessons.eraseExpiredGames()));
    });
  }

  /** With the token, any id that the class has had will do. Without it, an old one tells nothing. */
  async #asOwner<Value>(
    { id, token }: Owner,
    act: (record: StoredClass) => Awaitable<ApiResult<Value>>,
    ADMIN_TOKEN?: string,
  ): Promise<ApiResult<Value>> {
    const refusal = await refuseToken({ ADMIN_TOKEN }, token, this.#store.record?.tokenDigest);
    if (!refusal) this.#store.noteUse();
    const { record } = this.#store;
    if (!record || (refusal && record.id !== id)) return classNotFound(id);
    return refusal ?? act(record);
  }

  #change(
    owner: Owner,
    change: (record: StoredClass) => Awaitable<ApiResult<StoredClass>>,
  ): Promise<ApiResult<OwnedClass>> {
    return this.#asOwner(owner, async (before) => {
      const changed = await change(before);
      if (!changed.ok) return changed;
      const shown = viewForOwner(changed.value, owner.site);
      await eraseChangedMembers(this.env, this.#store, before);
      return ok(shown);
    });
  }

  #addLesson(
    owner: Owner,
    repeatKey: string,
    pay: Pay,
    compose: (id: string) => ApiResult<ChallengeRequest>,
  ): Promise<ApiResult<SavedChallenge>> {
    return this.#asOwner(owner, async (record) => {
      const id = idInClass(record.id, await derivedId(`${record.salt} ${repeatKey}`));
      const request = compose(id);
      return request.ok ? this.#lessons.add(id, request.value, pay) : request;
    });
  }
}
