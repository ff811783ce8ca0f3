import { Client } from "colyseus.js";
import { afterAll, beforeAll, expect, test } from "vitest";
import { heroOf } from "../../src/world/fighters/fighters.ts";
import { readHero } from "../../src/server/realm/heroes/leases.ts";
import { sendMail } from "../../src/server/realm/heroes/mail.ts";
import { enterArena, getArena } from "../../src/net/api/arena.ts";
import { play } from "../../src/net/api/play.ts";
import { CHANNEL, MOST_MESSAGE_BYTES, WIRE_VERSION } from "../../src/net/codec/messages.ts";
import { content } from "../support/content.ts";
import { enter, until } from "./player.ts";
import { refusalOf, spawnRealm } from "./support.ts";

let realm;
beforeAll(async () => void (realm = await spawnRealm({ logLevel: "error" })));
afterAll(() => realm.close());

const asking = ({ heroId }) => ({ heroId, wire: WIRE_VERSION, content: content.hash });
const json = (message) => new TextEncoder().encode(JSON.stringify(message));

async function stored({ heroId }) {
  const row = await realm.db.selectFrom("heroes").select("document").where("id", "=", heroId).executeTakeFirstOrThrow();
  return readHero(row.document);
}

/** A client that sends what it likes. */
async function rawClient(account) {
  const ticket = await account.call(play, asking(account));
  const room = await new Client(realm.url).consumeSeatReservation(ticket);
  const said = [];
  room.onMessage(CHANNEL, (message) => said.push(message));
  const closed = new Promise((resolve) => room.onLeave(resolve));
  await until(() => said.some(({ type }) => type === "enter_world"));
  return { ticket, room, said, closed };
}

test("two players see each other run, and a second tab takes the seat of the first", async () => {
  const [salma, omar] = [await realm.signUp("سلمى"), await realm.signUp("Omar")];
  const [runner, watcher] = [await enter(realm.url, salma), await enter(realm.url, omar)];
  const { fighterId } = await until(() => watcher.adventure.status.players.find(({ name }) => name === "سلمى"));
  const seen = () => watcher.adventure.world.state.fighters.find(({ id }) => id === fighterId);
  const { x } = await until(seen);
  runner.command = { moveX: 1 };
  await until(() => seen().x > x + 1);
  const again = await enter(realm.url, salma);
  expect(await runner.closed()).toMatchObject({ reason: "elsewhere" });
  expect(heroOf(again.adventure.world).id).toBe(fighterId);
  again.leave();
  await until(() => watcher.adventure.status.players.length === 0);
  watcher.leave();
});

test("a seat is only for its owner, a client of this version, and one connection", async () => {
  const [owner, other] = [await realm.signUp("Owner"), await realm.signUp("Other")];
  const reasonOf = async (call) => (await refusalOf(call)).reason;
  expect(await reasonOf(realm.call(play, asking(owner)))).toBe("signed_out");
  expect(await reasonOf(other.call(play, asking(owner)))).toBe("no_such_hero");
  expect(await reasonOf(owner.call(play, { ...asking(owner), wire: 0 }))).toBe("old_client");
  expect(await reasonOf(owner.call(play, { ...asking(owner), content: "other" }))).toBe("old_client");
  const { ticket, room } = await rawClient(owner);
  await expect(new Client(realm.url).consumeSeatReservation(ticket)).rejects.toThrow("seat reservation expired");
  await expect(new Client(realm.url).joinOrCreate("shard")).rejects.toThrow();
  await room.leave();
});

test("a client that sends nonsense, too much or too often is told so, and the realm goes on", async () => {
  const account = await realm.signUp("Noisy");
  const misdeeds = [
    ["bad_message", (room) => room.sendBytes(CHANNEL, json({ type: "order", order: { type: "win", entryId: "1" } }))],
    ["bad_message", (room) => room.send(CHANNEL, { type: "commands", commands: [] })],
    ["bad_message", (room) => room.connection.send(Uint8Array.of(13, 0xdb))],
    ["bad_message", (room) => room.connection.send(new Uint8Array(0))],
    [
      "too_fast",
      (room) => {
        for (let count = 0; count < 20_000; count++)
          room.sendBytes(CHANNEL, json({ type: "order", order: { type: "stop" } }));
      },
    ],
  ];
  for (const [reason, commit] of misdeeds) {
    const { room, said, closed } = await rawClient(account);
    commit(room);
    await closed;
    expect(said.at(-1)).toMatchObject({ type: "closed", reason });
  }
  const { room, closed } = await rawClient(account);
  room.sendBytes(CHANNEL, new Uint8Array(MOST_MESSAGE_BYTES));
  expect(await closed).toBe(1009);
  await (await rawClient(account)).room.leave();
});

test("a match is called, fought and paid", async () => {
  const accounts = [await realm.signUp("Red"), await realm.signUp("Blue")];
  const players = [await enter(realm.url, accounts[0]), await enter(realm.url, accounts[1])];
  for (const { call, heroId } of accounts) await call(enterArena, { heroId, mode: "duel", together: false });
  for (const player of players) player.link.joinFight(await player.pushed("summons"));
  await until(() => players.every(({ adventure }) => adventure.status.fight?.startsInS === 0));
  players[1].adventure.order({ type: "leave_fight" });
  await until(() => players[0].adventure.status.fight.outcome === "won");
  const standing = async ({ call, heroId }) => (await call(getArena, { heroId })).standings.duel;
  await until(async () => (await standing(accounts[0])).wins === 1);
  expect(await standing(accounts[1])).toMatchObject({ losses: 1, rating: 984 });
  for (const player of players) player.leave();
});

test("killing the process mid-play loses no reward that was acknowledged, and doubles none", async () => {
  const LETTERS = 120;
  const account = await realm.signUp("Lucky");
  const { gold } = (await stored(account)).purse;
  const posting = { heroIds: [account.heroId], kind: "gift", goods: { gold: 1 } };
  const ids = [];
  while (ids.length < LETTERS) ids.push(...(await sendMail(realm.db, { ms: 0, offsetMin: 0 }, posting)));
  const player = await enter(realm.url, account);
  const told = () => player.adventure.hero.purse.gold - gold;
  const claimed = async () =>
    (
      await realm.db
        .selectFrom("mail")
        .select("id")
        .where("id", "in", ids)
        .where("claimed_at", "is not", null)
        .execute()
    ).length;

  for (const upTo of [40, 80]) {
    const before = told();
    // Each round asks again for all the earlier ones, and the process ends at the first answer.
    for (const id of ids.slice(0, upTo).reverse()) player.link.claimMail(id);
    await until(() => told() > before);
    await realm.kill("SIGKILL");
    await until(() => player.link.state.name === "connecting");
    const kept = (await stored(account)).purse.gold - gold;
    expect(kept).toBeGreaterThanOrEqual(told());
    expect(kept).toBe(await claimed());
    await realm.restart();
    await until(() => player.link.state.name === "live");
    expect(told()).toBe(kept);
  }
  for (const id of ids) player.link.claimMail(id);
  await until(() => told() >= LETTERS);
  expect(await realm.kill("SIGTERM")).toBe(0);
  player.leave();
  expect([(await stored(account)).purse.gold - gold, await claimed()]).toEqual([LETTERS, LETTERS]);
});
