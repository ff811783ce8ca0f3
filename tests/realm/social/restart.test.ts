import { expect, onTestFinished, test } from "vitest";
import { LEASE_MS } from "../../../src/server/realm/heroes/leases.ts";
import { tend } from "../../../src/server/realm/social/upkeep.ts";
import { RoomHost } from "../../../src/server/realm/world/room-host.ts";
import { enterArena, getArena } from "../../../src/net/api/arena.ts";
import { callRaid, createGuild, getGuild } from "../../../src/net/api/guild.ts";
import { enter } from "../player.ts";
import { spawnRealm } from "../support.ts";
import { openRealmForFile } from "./support.ts";

const world = openRealmForFile();

test("a raid stays open while its room lives, also an empty one, and lapses soon after the room dies", async () => {
  const lead = await world.player();
  await world.guildOf(lead);
  await lead.ask(callRaid);
  const roomHost = new RoomHost(world.realm, "room");
  roomHost.open(world.contests()[0], null);
  const stateAfter = async (ms) => {
    world.clock.ms += ms;
    await tend(world.realm);
    return (await lead.ask(getGuild)).raids[0].state;
  };
  for (let renewals = 0; renewals < 3; renewals++) {
    expect(await stateAfter(LEASE_MS - 1)).toBe("running");
    await roomHost.renew();
  }
  // The room dies, and the clock is set back an hour.
  expect(await stateAfter(-3_600_000)).toBe("running");
  expect(await stateAfter(LEASE_MS)).toBe("lapsed");
});

test.each(["SIGTERM", "SIGKILL"])("after %s a raid and a match have no result, and bind nobody", async (signal) => {
  const realm = await spawnRealm({ logLevel: "error" });
  onTestFinished(() => realm.close());
  const [sam, mona] = [await realm.signUp("Sam"), await realm.signUp("Mona")];
  const ask = ({ call, heroId }, endpoint, input = {}) => call(endpoint, { heroId, ...input });
  const players = [await enter(realm.url, sam), await enter(realm.url, mona)];
  await ask(sam, createGuild, { name: "Guard", open: true });
  await ask(sam, callRaid);
  for (const each of [sam, mona]) await ask(each, enterArena, { mode: "duel", together: false });
  await players[1].pushed("summons");

  await realm.kill(signal);
  for (const player of players) player.leave();
  await realm.restart();
  expect(await ask(sam, getGuild)).toMatchObject({ raids: [{ state: "lapsed", came: 0 }], summons: null, raidAt: 0 });
  expect(await ask(mona, getArena)).toMatchObject({
    entry: null,
    barredUntil: null,
    matches: [{ outcome: "void", change: 0 }],
  });
});
