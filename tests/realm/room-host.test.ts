import { afterEach, beforeEach, describe, expect, test } from "vitest";
import { sendMail } from "../../src/server/realm/heroes/mail.ts";
import { LEASE_MS, readHero, roomOf, takeHero } from "../../src/server/realm/heroes/leases.ts";
import { MessageGuard, MESSAGE_LIMITS } from "../../src/server/realm/world/message-guard.ts";
import { RoomHost } from "../../src/server/realm/world/room-host.ts";
import { carryOut, catchUp } from "../../src/server/realm/world/orders.ts";
import { listSessions, signOut } from "../../src/net/api/accounts.ts";
import { getParty, joinParty, makeParty } from "../../src/net/api/party.ts";
import { heroAt } from "../adventure/support.ts";
import { content } from "../support/content.ts";
import { openRealm } from "./support.ts";

let world;
let roomHosts;

beforeEach(async () => {
  world = await openRealm();
  roomHosts = [new RoomHost(world.realm, "east"), new RoomHost(world.realm, "west")];
  await world.realm.bus.listen((order) => roomHosts.forEach((roomHost) => roomHost.later(carryOut(roomHost, order))));
});

afterEach(async () => {
  for (const roomHost of roomHosts) await roomHost.close();
  await world.close();
});

async function run(steps = 6) {
  for (const roomHost of roomHosts) await roomHost.settled();
  for (let step = 0; step < steps; step++) for (const roomHost of roomHosts) roomHost.step();
  for (const roomHost of roomHosts) await roomHost.settled();
}

async function stored({ heroId }) {
  const row = await world.db.selectFrom("heroes").select("document").where("id", "=", heroId).executeTakeFirstOrThrow();
  return readHero(row.document);
}

async function person(name, traits = {}) {
  const account = await world.signUp(name);
  const document = JSON.stringify({ ...(await stored(account)), ...traits });
  await world.db.updateTable("heroes").set({ document }).where("id", "=", account.heroId).execute();
  const [{ id: signInId }] = await account.call(listSessions, {});
  return { ...account, caller: { heroId: account.heroId, accountId: account.accountId, signInId } };
}

async function connect({ caller }, roomHost = roomHosts[0]) {
  expect(await roomHost.admit(caller)).toBe(true);
  const line = { said: [], closed: undefined, send: (message) => line.said.push(message) };
  line.close = (refusal) => (line.closed = refusal?.reason ?? "again");
  line.player = roomHost.connect(caller, line);
  line.order = (order) => line.player.receive({ type: "order", order });
  line.ofType = (type) => line.said.filter((message) => message.type === type);
  line.news = () => line.ofType("progress").flatMap(({ news }) => news);
  await run();
  return line;
}

async function mail({ heroId }, posting) {
  const [id] = await sendMail(world.db, world.realm.now(), { heroIds: [heroId], kind: "gift", ...posting });
  world.realm.bus.send({ type: "mail", to: { only: [heroId] } });
  return id;
}

const AT_THE_GATE = (() => {
  const quest = Object.values(content.quests).find(({ goals }) =>
    goals.some((goal) => goal.region === "oasis" && goal.kind === "boss"),
  );
  return heroAt(quest.id, "oasis");
})();

async function enterGate(line) {
  Object.assign(line.player.seat.session.current.fighter, content.regions.oasis.gate.at);
  line.order({ type: "enter_gate", cursed: true });
  await run();
}

describe("a hero's progress", () => {
  test("is told only once it is stored, and then only what changed", async () => {
    const salma = await person("سلمى");
    const line = await connect(salma);
    line.order({ type: "claim_gift" });
    const before = await stored(salma);
    roomHosts[0].step();
    expect(line.news().map(({ type }) => type)).toEqual(["entered"]);
    await run(0);
    const after = await stored(salma);
    const { hero: changes } = line.ofType("progress").at(-1);
    expect([after.gifts, { ...before, ...changes }]).toEqual([1, after]);
    expect(changes).not.toHaveProperty("name");
  });

  test("cannot be spent twice, from one line or from two rooms", async () => {
    const salma = await person("سلمى");
    const line = await connect(salma);
    for (let time = 0; time < 2; time++) line.order({ type: "claim_gift" });
    expect(await roomHosts[1].admit(salma.caller)).toBe(false);
    await run();
    expect([(await stored(salma)).gifts, line.news().at(-1).refusal.reason]).toEqual([1, "already_today"]);
  });

  test("is never told by a room that has lost him to another", async () => {
    const salma = await person("سلمى");
    const stale = await connect(salma);
    world.clock.ms += LEASE_MS;
    const fresh = await connect(salma, roomHosts[1]);
    for (const line of [stale, fresh]) line.order({ type: "claim_gift" });
    await run();
    await run();
    const gains = (line) => line.news().filter(({ type }) => type === "gained").length;
    expect([gains(stale), stale.closed, gains(fresh), (await stored(salma)).gifts]).toEqual([0, "again", 1, 1]);
  });

  test("takes instant mail by itself, other mail when asked, and each once", async () => {
    const [salma, omar] = [await person("سلمى"), await person("Omar")];
    const { gold } = (await stored(salma)).purse;
    await mail(salma, { goods: { gold: 1 }, instant: true });
    const [line, thief] = [await connect(salma), await connect(omar)];
    await mail(salma, { goods: { gold: 10 }, instant: true });
    const id = await mail(salma, { goods: { gold: 100 } });
    thief.player.receive({ type: "claim_mail", id });
    await run();
    expect([(await stored(salma)).purse.gold, (await stored(omar)).purse.gold]).toEqual([gold + 11, gold]);
    for (let time = 0; time < 3; time++) line.player.receive({ type: "claim_mail", id });
    await run();
    await roomHosts[0].handOver(salma.heroId);
    (await connect(salma, roomHosts[1])).player.receive({ type: "claim_mail", id });
    await run();
    expect((await stored(salma)).purse.gold).toBe(gold + 111);
  });
});

describe("a seat", () => {
  test("is there again for a new line, in the same fight under the same covenant", async () => {
    const salma = await person("سلمى", AT_THE_GATE);
    const first = await connect(salma);
    await enterGate(first);
    const { fighter } = first.player.seat.session.current;
    const { entry } = await stored(salma);
    const second = await connect(salma);
    expect([first.closed, roomHosts[0].players.size]).toEqual(["elsewhere", 1]);
    expect(second.ofType("enter_world")).toMatchObject([{ region: null, fighterId: fighter.id }]);
    expect(second.ofType("hello")[0].hero.entry).toEqual(entry);
  });

  test("is given up after a minute without a line, but the covenant is kept at any hour", async () => {
    const salma = await person("سلمى", AT_THE_GATE);
    const line = await connect(salma);
    await enterGate(line);
    const { entry } = await stored(salma);
    line.player.connect(null);
    await run(content.shard.keep_seat_s * 60 - 10);
    expect(await roomOf(world.realm, salma.heroId)).toBe("east");
    await run(20);
    expect([await roomOf(world.realm, salma.heroId), roomHosts[0].size]).toEqual([null, 0]);
    world.clock.ms += 13 * 3_600_000;
    const back = await connect(salma, roomHosts[1]);
    expect(back.player.seat.session.current.setup.bundle.id).toBe(entry.bundleId);
    expect((await stored(salma)).entry).toEqual({ ...entry, retries: 1 });
  });

  test("ends with its session, also when the order never comes", async () => {
    const [salma, omar] = [await person("سلمى"), await person("Omar")];
    const lines = [await connect(salma), await connect(omar)];
    await salma.call(signOut, {});
    await roomHosts[0].renew();
    await run();
    expect(lines.map(({ closed }) => closed)).toEqual(["signed_out", undefined]);
    expect(roomHosts[0].connect(salma.caller, lines[0])).toBeUndefined();
    await world.db.deleteFrom("sessions").execute();
    await roomHosts[0].renew();
    await run();
    expect(lines[1].closed).toBe("signed_out");
  });

  test("ends with a ban whose order never comes", async () => {
    const line = await connect(await person("سلمى"));
    await world.db
      .updateTable("accounts")
      .set({ banned_until: world.clock.ms + 1000 })
      .execute();
    await roomHosts[0].renew();
    await run();
    expect(line.closed).toBe("banned");
  });

  test("that could not be given back is not kept online by the others' renewals", async () => {
    const [salma, omar] = [await person("سلمى"), await person("Omar")];
    await connect(salma);
    await takeHero(world.realm, omar.heroId, "east");
    for (let round = 0; round < 2; round++) {
      await roomHosts[0].renew();
      world.clock.ms += LEASE_MS / 2;
    }
    expect([await roomOf(world.realm, salma.heroId), await roomOf(world.realm, omar.heroId)]).toEqual(["east", null]);
  });
});

test("after an outage of the bus, a room finds the mail and the party that it was not told of", async () => {
  const [salma, omar] = [await person("سلمى"), await person("Omar")];
  const deaf = new RoomHost(world.realm, "deaf");
  const line = await connect(salma, deaf);
  const { gold } = (await stored(salma)).purse;
  await mail(salma, { goods: { gold: 7 }, instant: true });
  await salma.call(makeParty, { heroId: salma.heroId });
  const { code } = (await salma.call(getParty, { heroId: salma.heroId })).party;
  await omar.call(joinParty, { heroId: omar.heroId, code });
  const known = async () => [(await stored(salma)).purse.gold - gold, line.player.seat.mates];
  expect(await known()).toEqual([0, []]);
  await catchUp(deaf);
  await deaf.settled();
  expect(await known()).toEqual([7, [omar.heroId]]);
  await deaf.close();
});

test("a party is told to look again when a member comes or goes, in whichever room", async () => {
  const [salma, omar, stranger] = [await person("سلمى"), await person("عمر"), await person("هند")];
  const roster = async () => (await salma.call(getParty, { heroId: salma.heroId })).party;
  await salma.call(makeParty, { heroId: salma.heroId });
  await omar.call(joinParty, { heroId: omar.heroId, code: (await roster()).code });
  const lines = [await connect(salma), await connect(stranger)];
  const seen = async () => [
    ...lines.map((line) => line.ofType("push").filter(({ push }) => push.what === "party").length),
    (await roster()).members[1].online,
  ];
  expect(await seen()).toEqual([0, 0, false]);
  const { player } = await connect(omar, roomHosts[1]);
  expect(await seen()).toEqual([1, 0, true]);
  await roomHosts[1].dismiss(player);
  await run();
  expect(await seen()).toEqual([2, 0, false]);
});

test("a party meets in its leader's room, and is summoned to a member's gate", async () => {
  const [salma, omar] = [await person("سلمى", AT_THE_GATE), await person("Omar")];
  const [leader, away] = [await connect(salma), await connect(omar, roomHosts[1])];
  await salma.call(makeParty, { heroId: salma.heroId });
  const { code } = (await salma.call(getParty, { heroId: salma.heroId })).party;
  await omar.call(joinParty, { heroId: omar.heroId, code });
  await run();
  expect([leader.ofType("move"), away.ofType("move")]).toEqual([[], [{ type: "move", room: "east" }]]);
  await roomHosts[1].handOver(omar.heroId);
  const mate = await connect(omar);
  await enterGate(leader);
  const { push } = mate.ofType("push").find((message) => message.push.type === "summons");
  expect(push).toMatchObject({ kind: "party", room: "east", by: "سلمى", boss: content.cards.scorpion_queen.name });
  mate.player.receive({ type: "join_fight", id: push.fight });
  await run();
  expect(mate.player.seat.instance).toBe(leader.player.seat.instance);
});

test("an edited item reaches a hero at his next entry, and an event at once", async () => {
  const salma = await person("سلمى");
  const line = await connect(salma);
  const health = () => line.player.seat.session.current.fighter.card.stats.hp_max;
  const before = health();
  const sword = structuredClone(content.items[(await stored(salma)).worn.weapon.item]);
  sword.wear.hp_flat_bonus += 100;
  const events = { now: { ...Object.values(content.events)[0], id: "now" } };
  roomHosts[0].overrides = { items: { [sword.id]: sword }, events };
  await run();
  expect([health(), line.ofType("overrides")[0].overrides]).toEqual([before, { items: {}, events }]);
  world.realm.bus.send({ type: "teleport", heroId: salma.heroId, region: "quarry" });
  await run();
  expect([health() - before, (await stored(salma)).region]).toEqual([100, "quarry"]);
});

describe("a line's messages", () => {
  const bytes = (message) => new TextEncoder().encode(JSON.stringify(message));
  const sort = bytes({ type: "order", order: { type: "sort" } });

  test.each([
    ["all", bytes({ type: "commands", commands: [] })],
    ["orders", sort],
  ])("of kind %s pass at their rate for good, and are refused beyond the burst", (kind, message) => {
    const { perS, burst } = MESSAGE_LIMITS[kind];
    const messageGuard = new MessageGuard();
    for (let count = 0; count < 3 * burst; count++) messageGuard.read(message, (count * 1000) / perS);
    for (let count = 0; count < burst; count++) messageGuard.read(message, 1e9);
    expect(() => messageGuard.read(message, 1e9)).toThrow(`too_fast {"most":${perS}}`);
  });

  test.each([
    [{ type: "commands", commands: [[9999, 0, 0]] }, "commands.0.0"],
    [{ type: "order", order: { type: "kill", card: "troll" } }, "order"],
    [{ type: "order", order: { type: "receive", goods: { gold: 1 }, vipPoints: 0 } }, "order"],
    [{ type: "position", x: 1 }, "type"],
    [null, ""],
  ])("are refused, naming the field: %j", (message, field) => {
    expect(() => new MessageGuard().read(bytes(message), 0)).toThrow(`bad_message ${JSON.stringify({ field })}`);
  });
});
