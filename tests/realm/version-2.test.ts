import { expect, onTestFinished, test } from "vitest";
import { newHero } from "../../src/progress/hero/hero.ts";
import { Passwords } from "../../src/server/realm/accounts/passwords.ts";
import { migrate } from "../../src/server/realm/db/migrate.ts";
import { MIGRATIONS } from "../../src/server/realm/db/migrations.ts";
import { openRealmDatabase } from "../../src/server/realm/db/open.ts";
import { takeHero } from "../../src/server/realm/heroes/leases.ts";
import { createHero, deleteAccount, FOREVER, register, signIn } from "../../src/net/api/accounts.ts";
import { runCommand } from "../../src/net/api/admin-gm.ts";
import { listChat } from "../../src/net/api/admin-people.ts";
import { createGuild, getGuild } from "../../src/net/api/guild.ts";
import { foldName } from "../../src/net/api/names.ts";
import { getParty, inviteToParty } from "../../src/net/api/party.ts";
import { content } from "../support/content.ts";
import { newStore, openRealm, PASSWORD, refusalOf, START_MS } from "./support.ts";

const { team } = content.game.start;
const reasonOf = async (call) => (await refusalOf(call)).reason;
const named = (name) => ({ name, name_key: foldName(name), created_at: START_MS });

/** Opens a realm whose tables of version 1 hold these players and rows. Each id is the name of its player. */
async function upgraded(players, rows) {
  const store = await newStore();
  const db = openRealmDatabase(store);
  await migrate(db, Object.fromEntries(Object.entries(MIGRATIONS).filter(([name]) => name.startsWith("001"))));
  const password_hash = await new Passwords({ ln: 4, r: 1, p: 1 }).hash(PASSWORD);
  const accounts = players.map(({ id, name = id, ...more }) => ({
    ...{ id, ...named(name), password_hash, role: "player", seen_at: START_MS, banned_until: null },
    ...more,
  }));
  const heroes = players.map(({ id, name = id }) => ({
    ...{ id, ...named(name), account_id: id, slot: 0, level: 1, stored_at: START_MS },
    document: JSON.stringify(newHero(content, { id, name, team, seed: 1 })),
  }));
  for (const [table, values] of Object.entries({ accounts, heroes, ...rows })) {
    await db.insertInto(table).values(values).execute();
  }
  await db.destroy();
  const t = await openRealm({ store });
  onTestFinished(() => t.close().then(store.remove));
  const as = async (name) => {
    const { token, account } = await t.call(signIn, { name, password: PASSWORD, bearer: true });
    return { call: t.callWith(token), heroId: account.id };
  };
  return { ...t, as };
}

const guild = (id, name) => ({ id, ...named(name), open: 1, notice: "", raids_won: 0 });
const member = (hero_id, guild_id, rank, joined_at = 0) => ({ hero_id, guild_id, rank, joined_at });

test("names of version 1 that look alike all keep working, and no third joins them", async () => {
  const t = await upgraded(
    [
      { id: "first", name: "Magda" },
      { id: "second", name: "Maɡda" },
      { id: "Warden", role: "gm" },
    ],
    {
      guilds: [guild("one", "Guard"), guild("two", "ɡuard")],
      guild_members: [member("first", "one", "leader"), member("second", "two", "leader")],
    },
  );
  const [first, second, gm] = [await t.as("magda"), await t.as("Maɡda"), await t.as("Warden")];
  expect([first.heroId, second.heroId]).toEqual(["first", "second"]);
  for (const [{ call, heroId }, name, guildName] of [
    [first, "Magda", "Guard"],
    [second, "Maɡda", "ɡuard"],
  ]) {
    await takeHero(t.realm, heroId, "room");
    await gm.call(inviteToParty, { heroId: gm.heroId, name });
    expect((await call(getParty, { heroId })).invitations).toHaveLength(1);
    expect((await gm.call(runCommand, { line: `/gold ${name} 5` })).details.name).toBe(name);
    expect((await gm.call(runCommand, { line: `/unmute @${name}` })).details.name).toBe(name);
    expect((await call(getGuild, { heroId })).name).toBe(guildName);
  }

  await first.call(deleteAccount, { password: PASSWORD });
  expect(await reasonOf(t.call(register, { name: "Mɑgda", password: PASSWORD }))).toBe("name_taken");
  expect(await reasonOf(gm.call(createHero, { name: "Mɑgda", team }))).toBe("name_taken");
  expect(await reasonOf(gm.call(createGuild, { heroId: "Warden", name: "Guɑrd", open: true }))).toBe(
    "guild_name_taken",
  );
});

test("chat of version 1 is all searchable, and outlasts its speaker", async () => {
  const lines = Array.from({ length: 1100 }, (_, turn) => ({
    ...{ id: `line-${turn}`, channel: "guild", scope: "one", turn, hero_id: "Sam", staff: 0, created_at: START_MS },
    text: `الفأس ${turn}.`,
  }));
  const t = await upgraded([{ id: "Sam" }, { id: "Warden", role: "gm" }], {
    guilds: [guild("one", "الأسود")],
    guild_members: [member("Sam", "one", "leader")],
    chat_lines: lines,
  });
  await (await t.as("Sam")).call(deleteAccount, { password: PASSWORD });
  const { rows } = await (await t.as("Warden")).call(listChat, { search: "فاس 1099. sam" });
  expect(rows).toMatchObject([{ text: "الفأس 1099.", speaker: "Sam", guild: "الأسود", heroId: null, accountId: null }]);
  const kept = await t.db.selectFrom("chat_lines").select("search_text").execute();
  expect(kept.filter(({ search_text }) => search_text?.startsWith("الفاس"))).toHaveLength(lines.length);
});

test("a guild that version 1 left to a leader who is banned for good gets its senior member", async () => {
  const banned = { banned_until: FOREVER };
  const t = await upgraded([{ id: "Gone", ...banned }, { id: "Worse", ...banned }, { id: "Old" }, { id: "New" }], {
    guilds: [guild("one", "Guard")],
    guild_members: [
      member("Gone", "one", "leader", 1),
      member("Worse", "one", "officer", 2),
      member("New", "one", "member", 4),
      member("Old", "one", "member", 3),
    ],
  });
  const { members } = await (await t.as("New")).call(getGuild, { heroId: "New" });
  expect(members.map(({ name, rank }) => `${name} ${rank}`)).toEqual([
    "Old leader",
    "Worse officer",
    "Gone member",
    "New member",
  ]);
});
