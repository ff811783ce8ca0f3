import { afterAll, beforeAll, expect, it, onTestFinished } from "vitest";
import { migrate, migrationsIn } from "../../src/server/realm/db/migrate.ts";
import { MIGRATIONS } from "../../src/server/realm/db/migrations.ts";
import { openRealmDatabase } from "../../src/server/realm/db/open.ts";
import { signOut } from "../../src/net/api/accounts.ts";
import { enterArena, getArena } from "../../src/net/api/arena.ts";
import { sendChat } from "../../src/net/api/chat.ts";
import { createGuild, getGuild, joinGuild } from "../../src/net/api/guild.ts";
import { freePort, startRedis } from "../../tools/realm/services.ts";
import { enter, until } from "../realm/player.ts";
import { newStore, spawnRealm } from "../realm/support.ts";

let redis, store, processes;
beforeAll(async () => {
  [redis, store] = await Promise.all([startRedis(), newStore()]);
  const start = async () => {
    const port = await freePort();
    return spawnRealm({ store, redisUrl: redis.url, port, publicAddress: `http://127.0.0.1:${port}/` });
  };
  processes = await Promise.all([start(), start()]);
});
afterAll(async () => {
  await Promise.all(processes?.map((each) => each.close()) ?? []);
  await Promise.all([redis.stop(), store.remove()]);
});

async function roomCount(players) {
  const ids = players.map(({ account }) => account.heroId);
  const rooms = processes[0].db.selectFrom("heroes").select("lease_room").distinct().where("id", "in", ids);
  return (await rooms.execute()).length;
}

/** One player on each process. */
function playersNamed(...names) {
  return Promise.all(
    processes.map(async (process, index) => {
      const account = await process.signUp(names[index]);
      const player = await enter(process.url, account);
      onTestFinished(player.leave);
      const act = (endpoint, input = {}) => account.call(endpoint, { heroId: account.heroId, ...input });
      return Object.assign(player, { account, act });
    }),
  );
}

it("players on two processes share a guild's chat", async () => {
  const players = await playersNamed("سالم", "Mona");
  const [salim, mona] = players;
  await salim.act(createGuild, { name: "الأسود", open: true });
  await mona.act(joinGuild, { guildId: (await salim.act(getGuild)).id });
  await salim.act(sendChat, { channel: "guild", text: "أهلًا بكِ" });
  await mona.act(sendChat, { channel: "guild", text: "hello" });
  for (const { pushes } of players) {
    const lines = () => pushes.flatMap(({ line }) => line?.text ?? []);
    await until(() => lines().length === 2);
    expect(lines().sort()).toEqual(["hello", "أهلًا بكِ"]);
  }
  expect(await roomCount(players)).toBe(2);
});

it("players on two processes meet in one match", async () => {
  const players = await playersNamed("Red", "Blue");
  expect(await roomCount(players)).toBe(2);
  await Promise.all(players.map(({ act }) => act(enterArena, { mode: "duel", together: false })));
  for (const player of players) player.link.joinFight(await player.pushed("summons"));
  await until(() => players.every(({ adventure }) => adventure.status.fight?.startsInS === 0));
  expect(await roomCount(players)).toBe(1);

  const [red, blue] = players;
  red.adventure.order({ type: "set_auto", on: true });
  await until(() => blue.adventure.world.state.fighters.some(({ hp, card }) => hp < card.stats.hp_max));
  blue.adventure.order({ type: "leave_fight" });
  await until(async () => (await red.act(getArena)).standings.duel.wins === 1);
  expect((await blue.act(getArena)).matches).toMatchObject([{ outcome: "lost", against: ["Red"] }]);
});

it("signing out at one process unseats the player at the other", async () => {
  const [, player] = await playersNamed("Hind", "Zaid");
  await processes[0].callWith(player.account.token)(signOut, {});
  expect((await player.closed()).reason).toBe("signed_out");
});

it("the processes outlast an outage of Redis, and say so meanwhile", async () => {
  const players = await playersNamed("Huda", "Badr");
  const allAnswer = async (status) =>
    (await Promise.all(processes.map(({ request }) => request("/healthz")))).every((each) => each.status === status);
  await redis.stop();
  await until(() => allAnswer(503));
  redis = await startRedis(Number(new URL(redis.url).port));
  await until(() => allAnswer(200));
  await players[0].act(sendChat, { channel: "world", text: "back again" });
  expect((await players[1].pushed("chat")).line.text).toBe("back again");
});

it("a process that could not hear the others is kept out", async () => {
  await expect(spawnRealm({ store })).rejects.toThrow("give every process the same REDIS_URL");
  const stopped = await startRedis();
  await stopped.stop();
  await expect(spawnRealm({ store, redisUrl: stopped.url })).rejects.toThrow(`Cannot reach ${stopped.url} (REDIS_URL)`);
});

it("each process stops cleanly, and lets its heroes go", async () => {
  await playersNamed("Nur", "Qays");
  expect(await Promise.all(processes.map(({ kill }) => kill("SIGTERM")))).toEqual([0, 0]);
  expect(
    await processes[0].db.selectFrom("heroes").select("name").where("lease_room", "is not", null).execute(),
  ).toEqual([]);
});

it("many can migrate one new database at once", async () => {
  const fresh = await newStore();
  const connections = Array.from({ length: 8 }, () => openRealmDatabase(fresh));
  onTestFinished(() => Promise.all(connections.map((db) => db.destroy())).then(fresh.remove));
  await Promise.all(connections.map((db) => migrate(db)));
  expect(await migrationsIn(connections[0])).toEqual(Object.keys(MIGRATIONS));
});
