import { afterAll, beforeAll, beforeEach } from "vitest";
import { LEASE_MS } from "../../../src/server/realm/heroes/leases.ts";
import { createHero } from "../../../src/net/api/accounts.ts";
import { createGuild, getGuild, joinGuild } from "../../../src/net/api/guild.ts";
import { getParty, joinParty, makeParty } from "../../../src/net/api/party.ts";
import { content } from "../../support/content.ts";
import { openRealm, refusalOf } from "../support.ts";

export const DAY_MS = 86_400_000;

/** One realm for a file, in which each test has players of its own. */
export function openRealmForFile(tuning = {}) {
  const world = {};
  let count = 0;
  /** Digits fold into letters, and would make two names one. */
  const newName = (stem) => `${stem} ${[...String(++count)].map((digit) => "bcdfghjkmn"[digit]).join("")}`;

  beforeAll(async () => {
    Object.assign(world, await openRealm({ content: { ...content, realm: { ...content.realm, ...tuning } } }));
  });
  beforeEach(async () => {
    await world.db.deleteFrom("contests").execute();
    await world.db.deleteFrom("arena_entries").execute();
    await world.db.deleteFrom("arena_ratings").execute();
    await world.db.deleteFrom("chat_lines").execute();
    world.orders.length = 0;
  });
  afterAll(() => world.close());

  async function playing(account) {
    const { heroId, call } = account;
    const lease = (fields) => world.db.updateTable("heroes").set(fields).where("id", "=", heroId).execute();
    await lease({ lease_room: `room of ${account.name}`, lease_until: world.clock.ms + 365 * DAY_MS });
    const ask = (endpoint, input = {}) => call(endpoint, { heroId, ...input });
    return {
      ...account,
      ask,
      refused: async (endpoint, input) => (await refusalOf(ask(endpoint, input))).reason,
      goOffline: () => lease({ lease_until: world.clock.ms - LEASE_MS }),
    };
  }

  return Object.assign(world, {
    newName,
    player: async (role) => playing(await world.signUp(newName("بطل"), role)),
    players: (size) => Promise.all(Array.from({ length: size }, () => world.player())),
    async secondHeroOf(player) {
      const { id, name } = await player.call(createHero, { name: newName("Twin"), team: content.game.start.team });
      return playing({ ...player, heroId: id, name });
    },
    async partyOf(leader, ...others) {
      await leader.ask(makeParty);
      const { party } = await leader.ask(getParty);
      for (const other of others) await other.ask(joinParty, { code: party.code });
      return party;
    },
    async guildOf(leader, ...others) {
      await leader.ask(createGuild, { name: newName("نقابة"), open: true });
      const guild = await leader.ask(getGuild);
      for (const other of others) {
        world.clock.ms++;
        await other.ask(joinGuild, { guildId: guild.id });
      }
      return guild;
    },
    contests: () => world.orders.filter(({ type }) => type === "contest").map(({ contest }) => contest),
    /** The pushes that rooms were told to give him. */
    pushesTo: ({ heroId }) =>
      world.orders
        .filter(({ type, to }) => type === "push" && (to.only ? to.only.includes(heroId) : !to.allBut.includes(heroId)))
        .map(({ push }) => push),
  });
}

/** What came of requests made at once, sorted: `ok`, or the reason. */
export async function race(requests) {
  const settled = await Promise.allSettled(requests);
  return settled.map((each) => (each.status === "fulfilled" ? "ok" : each.reason.reason)).sort();
}
