import { randomInt, randomUUID } from "node:crypto";
import { sameValue } from "../../../data/same-value.ts";
import { Refused } from "../../../net/api/endpoint.ts";
import type { Contest, SharedFight } from "../../../net/shard/fights.ts";
import type { Seat } from "../../../net/shard/seat.ts";
import { Shard } from "../../../net/shard/shard.ts";
import { withOverrides, type Overrides } from "../../../net/codec/messages.ts";
import { bossOf } from "../../../world/fighters/fighters.ts";
import { toSteps } from "../../../world/time.ts";
import { accountOf } from "../accounts/sessions.ts";
import { overridesOf } from "../admin/for-rooms.ts";
import { withRetries } from "../db/retry.ts";
import { releaseHero, renewLeases, takeHero } from "../heroes/leases.ts";
import type { Realm } from "../realm.ts";
import { companyOf, finishContest, renewContests, summonsFor } from "../social/for-rooms.ts";
import { PlayerConnection, type JoiningPlayer, type RoomServices, type PlayerSocket } from "./player-connection.ts";
import { rejoinParty } from "./parties.ts";

const SEEDS = 2 ** 32;

/** The players of one room and their shard, joined to the database. It knows no socket. */
export class RoomHost implements RoomServices {
  readonly id: string;
  readonly realm: Realm;
  readonly shard: Shard;
  readonly players = new Map<string, PlayerConnection>();
  overrides: Overrides = { items: {}, events: {} };
  /** For each hero who is coming or going, the last of what is being done about it. */
  readonly #turns = new Map<string, Promise<unknown>>();
  readonly #work = new Set<Promise<unknown>>();
  readonly #contests = new Map<string, Contest>();
  /** Those who were in a match or a raid at the last step. */
  readonly #contestants = new WeakSet<PlayerConnection>();
  #closed = false;

  constructor(realm: Realm, id: string) {
    this.id = id;
    this.realm = realm;
    this.shard = new Shard(realm.content, {
      now: () => realm.now(),
      newId: randomUUID,
      onPartyFight: (fight, seat) => this.#summonParty(fight, seat),
      onFightEnded: (fight) => this.#finish(fight),
    });
  }

  /** With those who are on their way in. */
  get size(): number {
    return new Set([...this.players.keys(), ...this.#turns.keys()]).size;
  }

  /** Gives the hero a seat, which waits for a socket. Tells whether he has one: another room may still hold him. */
  admit(caller: JoiningPlayer): Promise<boolean> {
    const { heroId } = caller;
    return this.#inTurn(heroId, async () => {
      if (this.#closed) return false;
      const seated = this.players.get(heroId);
      if (seated) {
        [seated.caller, seated.awaySteps] = [caller, 0];
        return true;
      }
      const taken = await takeHero(this.realm, heroId, this.id);
      if (!taken) return false;
      try {
        const { party, guild } = await companyOf(this.realm, heroId);
        const player = new PlayerConnection(this, caller, taken, party);
        player.seat.guild = guild;
        this.players.set(heroId, player);
        this.later(player.claimMail());
        this.#tellMates(player.seat);
        return true;
      } catch (error) {
        await releaseHero(this.realm, taken.lease);
        throw error;
      }
    });
  }

  /** The socket takes the place of any that the hero had. Gives nothing when the seat has gone since it was asked for. */
  connect({ heroId, signInId }: JoiningPlayer, socket: PlayerSocket): PlayerConnection | undefined {
    const player = this.players.get(heroId);
    if (player?.caller.signInId !== signInId) return undefined;
    player.socket?.close(new Refused("elsewhere"));
    player.connect(socket);
    this.later(
      summonsFor(this.realm, heroId).then((all) =>
        all.forEach((summons) => player.push({ type: "summons", ...summons })),
      ),
    );
    return player;
  }

  /** Takes him out of the world at once. He is told all that was stored before his socket closes. */
  dismiss(player: PlayerConnection, refusal?: Refused): Promise<void> {
    const { seat, heroStore } = player;
    if (this.players.get(seat.heroId) !== player) return Promise.resolve();
    this.players.delete(seat.heroId);
    this.shard.unseat(seat);
    heroStore.commit(seat.session.news.splice(0));
    return this.#inTurn(seat.heroId, async () => {
      await heroStore.release().finally(() => player.socket?.close(refusal));
      this.#tellMates(seat);
    });
  }

  /** Settles when another room can take him. */
  async handOver(heroId: string): Promise<void> {
    const player = this.players.get(heroId);
    await (player ? this.dismiss(player, new Refused("elsewhere")) : this.#turns.get(heroId));
  }

  step(): void {
    const keepSteps = toSteps(this.realm.content.shard.keep_seat_s);
    this.shard.step();
    for (const player of this.players.values()) {
      player.afterStep();
      if (player.awaySteps > keepSteps) this.later(this.dismiss(player));
      else if (player.seat.session.inContest) this.#contestants.add(player);
      else if (this.#contestants.delete(player)) this.later(rejoinParty(this, player));
    }
  }

  open(contest: Contest, by: string | null): void {
    const { id: fight, kind, sides } = contest;
    this.#contests.set(fight, contest);
    this.shard.call(contest, randomInt(SEEDS));
    this.realm.bus.push(sides.flat(), { type: "summons", fight, kind, room: this.id, by });
  }

  async readOverrides(): Promise<void> {
    const read = await overridesOf(this.realm);
    const { items, events } = this.overrides;
    this.overrides = {
      items: sameValue(read.items, items) ? items : read.items,
      events: sameValue(read.events, events) ? events : read.events,
    };
    this.shard.content = withOverrides(this.realm.content, { items: {}, events: this.overrides.events });
  }

  /** Every few seconds. It also catches what an order that was lost on the bus would have said. */
  async renew(): Promise<void> {
    await renewContests(this.realm, [...this.#contests.keys()]);
    const present = [...this.players.values()].map((player) => ({ player, ...player.caller }));
    if (present.length === 0) return;
    const held = await renewLeases(this.realm, this.id, [...this.players.keys()]);
    const signedIn = await this.realm.db
      .selectFrom("sessions")
      .innerJoin("accounts", "accounts.id", "sessions.account_id")
      .selectAll("accounts")
      .select("sessions.id as signInId")
      .where(
        "sessions.id",
        "in",
        present.map(({ signInId }) => signInId),
      )
      .where("expires_at", ">", this.realm.now().ms)
      .execute();
    for (const { player, heroId, signInId } of present) {
      const account = signedIn.find((row) => row.signInId === signInId);
      const ban = account && accountOf(account, this.realm.now().ms).ban;
      if (!held.includes(heroId)) this.later(this.dismiss(player));
      else if (ban) this.later(this.dismiss(player, new Refused("banned", ban)));
      else if (!account && player.caller.signInId === signInId)
        this.later(this.dismiss(player, new Refused("signed_out")));
    }
  }

  later(work: Promise<unknown>): void {
    const done = work
      .catch((error: unknown) => this.realm.log.error({ err: error, room: this.id }, "a room's work failed"))
      .finally(() => this.#work.delete(done));
    this.#work.add(done);
  }

  /** Settles when nothing is being read or written. */
  async settled(): Promise<void> {
    do
      await Promise.allSettled([
        ...this.#work,
        ...this.#turns.values(),
        ...[...this.players.values()].map(({ heroStore }) => heroStore.settled()),
      ]);
    while (this.#work.size + this.#turns.size > 0);
  }

  /** Stores and releases every hero. Their clients go on to another room. */
  async close(): Promise<void> {
    this.#closed = true;
    await this.settled();
    for (const player of this.players.values()) this.later(this.dismiss(player));
    for (const contest of this.#contests.values())
      this.later(finishContest(this.realm, contest, { result: "void", came: contest.sides.flat() }));
    this.#contests.clear();
    await this.settled();
  }

  #inTurn<T>(heroId: string, work: () => Promise<T>): Promise<T> {
    const turn = (this.#turns.get(heroId) ?? Promise.resolve()).then(work);
    const last = turn
      .catch(() => undefined)
      .finally(() => {
        if (this.#turns.get(heroId) === last) this.#turns.delete(heroId);
      });
    this.#turns.set(heroId, last);
    return turn;
  }

  /** Their pages show who of them is online. */
  #tellMates({ mates }: Seat): void {
    if (mates.length > 0) this.realm.bus.push(mates, { type: "changed", what: "party" });
  }

  #summonParty({ id: fight, kind, world }: SharedFight, { mates, heroStore }: Seat): void {
    const boss = (bossOf(world.state)?.card ?? world.setup.encounter).name;
    if (mates.length > 0)
      this.realm.bus.push(mates, { type: "summons", fight, kind, room: this.id, by: heroStore.hero().name, boss });
  }

  #finish({ id, result, came }: SharedFight): void {
    const contest = this.#contests.get(id);
    if (!contest || result === null) return;
    this.#contests.delete(id);
    const ending = { result, came: [...came] };
    const warn = (err: unknown): void => this.realm.log.warn({ err, contest: id }, "a write for a contest failed");
    this.later(withRetries(() => finishContest(this.realm, contest, ending), warn));
  }
}
