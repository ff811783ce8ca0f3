import { describe, expect, test } from "vitest";
import { createHero, deleteAccount, deleteHero, exportAccount } from "../../../src/net/api/accounts.ts";
import { issueBatch, listCodes, listLedger } from "../../../src/net/api/admin-goods.ts";
import * as staff from "../../../src/net/api/admin-guilds.ts";
import { listChat, listReports, setRole } from "../../../src/net/api/admin-people.ts";
import { listAudit, NOTE_LIMIT } from "../../../src/net/api/admin.ts";
import { getChat, report, sendChat } from "../../../src/net/api/chat.ts";
import * as guilds from "../../../src/net/api/guild.ts";
import { redeemCode } from "../../../src/net/api/mail.ts";
import { getParty, joinParty, makeParty } from "../../../src/net/api/party.ts";
import { content } from "../../support/content.ts";
import { PASSWORD, refusalOf } from "../support.ts";
import { staffedRealms } from "./support.ts";

const open = staffedRealms();
const reasonOf = async (call) => (await refusalOf(call)).reason;
const ask = ({ call, heroId }, endpoint, input = {}) => call(endpoint, { heroId, ...input });
const { team } = content.game.start;

/** The realm's player leads the guild, and these have joined in this order. */
async function withGuild(...names) {
  const realm = await open();
  await ask(realm.player, guilds.createGuild, { name: "حرّاس القلعة", open: true });
  const { id: guildId } = await ask(realm.player, guilds.getGuild);
  async function join(name) {
    realm.clock.ms++;
    const member = await realm.signUp(name);
    await ask(member, guilds.joinGuild, { guildId });
    return member;
  }
  const members = [];
  for (const name of names) members.push(await join(name));
  const sheet = () => realm.gm.call(staff.getGuildSheet, { guildId });
  const roll = async () => (await sheet()).members.map(({ name, rank }) => `${name} ${rank}`);
  return { ...realm, guildId, members, join, sheet, roll };
}

describe("a guild", () => {
  test("is renamed, handed over, cleared and removed by staff, each on the record", async () => {
    const { gm, player, guildId, members, roll, sheet, audited, orders } = await withGuild("Sam");
    const [sam] = members;
    await ask(player, guilds.setNotice, { notice: "كلام سيئ" });
    for (const search of ["حراس القلعه", "زيد"]) {
      expect((await gm.call(staff.listAllGuilds, { search })).rows).toMatchObject([{ leader: "أبو زيد", size: 2 }]);
    }
    await gm.call(staff.renameGuild, { guildId, name: "Guard" });
    expect(orders).toContainEqual({ type: "company", heroIds: [player.heroId, sam.heroId] });
    await gm.call(staff.renameGuild, { guildId, name: "GUARD" });
    await gm.call(staff.handOverGuild, { guildId, heroId: sam.heroId });
    expect(await roll()).toEqual(["Sam leader", "أبو زيد member"]);
    await gm.call(staff.clearGuildNotice, { guildId });
    expect(await ask(sam, guilds.getGuild)).toMatchObject({ name: "GUARD", notice: "" });
    await gm.call(staff.removeGuild, { guildId });
    expect([await ask(sam, guilds.getGuild), await reasonOf(sheet())]).toEqual([null, "guild_gone"]);
    expect(await audited()).toEqual([
      ["Warden", "guild_rename", "حرّاس القلعة", { newName: "Guard" }],
      ["Warden", "guild_rename", "Guard", { newName: "GUARD" }],
      ["Warden", "guild_hand_over", "GUARD", { oldLeader: "أبو زيد", newLeader: "Sam" }],
      ["Warden", "guild_notice", "GUARD", { notice: "كلام سيئ" }],
      ["Warden", "guild_remove", "GUARD", { leader: "Sam", heroes: 2 }],
    ]);
  });

  test("takes no bad name from staff, and a GM cannot take one or touch an admin's", async () => {
    const { admin, gm, guildId, audited } = await withGuild();
    await ask(admin, guilds.createGuild, { name: "Guard", open: true });
    expect(await reasonOf(gm.call(staff.renameGuild, { guildId, name: "ɡuard" }))).toBe("guild_name_taken");
    expect(await reasonOf(gm.call(staff.renameGuild, { guildId, name: "<b>" }))).toBe("name_character");
    expect(await reasonOf(gm.call(staff.handOverGuild, { guildId, heroId: gm.heroId }))).toBe("not_a_member");
    await ask(gm, guilds.joinGuild, { guildId });
    expect(await reasonOf(gm.call(staff.handOverGuild, { guildId, heroId: gm.heroId }))).toBe("target_is_staff");
    const { id } = await ask(admin, guilds.getGuild);
    expect(await reasonOf(gm.call(staff.removeGuild, { guildId: id }))).toBe("target_is_staff");
    expect(await audited()).toEqual([]);
  });

  test("passes to the senior member who is not banned when its leader is banned for good", async () => {
    const { run, roll, audited, members } = await withGuild("Gone", "Old", "New");
    await run("/ban Gone forever");
    await run("/ban أبو زيد 7d");
    expect((await roll())[0]).toBe("أبو زيد leader");
    await run("/ban أبو زيد forever");
    expect(await roll()).toEqual(["Old leader", "أبو زيد member", "Gone member", "New member"]);
    expect((await audited()).at(-1).slice(1)).toEqual([
      "guild_hand_over",
      "حرّاس القلعة",
      { oldLeader: "أبو زيد", newLeader: "Old" },
    ]);

    const [gone, old] = members;
    expect(await reasonOf(ask(old, guilds.setRank, { memberId: gone.heroId, rank: "leader" }))).toBe("member_banned");
    expect((await ask(old, guilds.getGuild)).successor).toBe("New");
    await ask(old, guilds.leaveGuild);
    expect((await roll())[0]).toBe("New leader");
  });

  test("whose members are all banned for good is led by the first who joins or is pardoned", async () => {
    const { run, roll, join } = await withGuild();
    await run("/ban أبو زيد forever");
    await join("Sam");
    expect(await roll()).toEqual(["Sam leader", "أبو زيد member"]);
    await run("/ban Sam forever");
    await run("/unban أبو زيد");
    expect(await roll()).toEqual(["أبو زيد leader", "Sam member"]);
  });
});

test("a party goes on without a leader who is banned for good", async () => {
  const { player, gm, run } = await open();
  await ask(player, makeParty);
  await ask(gm, joinParty, { code: (await ask(player, getParty)).party.code });
  await run("/ban أبو زيد forever");
  expect((await ask(gm, getParty)).party.members).toMatchObject([{ name: "Warden" }]);
});

test("a muted account publishes no new name, and can still begin to play", async () => {
  const { player, run } = await open();
  await run("/mute أبو زيد 1h");
  expect(await reasonOf(ask(player, guilds.createGuild, { name: "Guard", open: true }))).toBe("muted");
  expect(await reasonOf(player.call(createHero, { name: "Insult", team }))).toBe("muted_hero_name");
  await ask(player, deleteHero);
  expect(await player.call(createHero, { name: player.name, team })).toMatchObject({ name: player.name });
});

test("the staff's log keeps the lines of a deleted hero, guild and account, and they can still be reported", async () => {
  const { gm, player } = await withGuild();
  const { line } = await ask(player, sendChat, { channel: "world", text: "للجميع" });
  await ask(player, sendChat, { channel: "guild", text: "للنقابة" });
  const logged = async () => (await gm.call(listChat, { search: "ابو زيد" })).rows;
  await ask(player, deleteHero);
  const speaker = { speaker: "أبو زيد", heroId: null, accountId: player.accountId };
  expect(await logged()).toContainEqual(expect.objectContaining({ ...speaker, text: "للنقابة", guild: "حرّاس القلعة" }));
  expect((await ask(gm, getChat)).lines).toEqual([]);
  expect((await player.call(exportAccount, {})).company.chatOfDeletedHeroes).toHaveLength(2);
  await ask(gm, report, { lineId: line.id, reason: "abuse" });
  expect((await gm.call(listReports, {})).rows).toMatchObject([{ speaker: "أبو زيد", accountId: player.accountId }]);
  await player.call(deleteAccount, { password: PASSWORD });
  expect(await logged()).toMatchObject([{ accountId: null }, { accountId: null }]);
});

test("the last admin cannot delete his account, also when another steps down at that moment", async () => {
  const { admin, signUp, db } = await open();
  expect(await reasonOf(admin.call(deleteAccount, { password: PASSWORD }))).toBe("only_admin_left");
  const other = await signUp("Vizier", "admin");
  const ends = await Promise.allSettled([
    admin.call(deleteAccount, { password: PASSWORD }),
    other.call(setRole, { accountId: other.accountId, role: "player" }),
  ]);
  expect(ends.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
  expect(await db.selectFrom("accounts").select("id").where("role", "=", "admin").execute()).toHaveLength(1);
});

test("every list finds Arabic without hamza or vowel marks, with ه for ة and ي for ى", async () => {
  const { admin, player, run } = await open();
  const text = "فَأْس ومِطرقة على Élan";
  const { line } = await ask(player, sendChat, { channel: "world", text });
  await ask(admin, report, { lineId: line.id, reason: "abuse" });
  const { codes } = await admin.call(issueBatch, { count: 1, jewels: 1, note: text, days: null });
  await ask(player, redeemCode, { code: codes[0] });
  await run("/mute أبو زيد 1h");
  const found = async (list, search) => (await admin.call(list, { search })).rows.length;
  for (const list of [listChat, listReports, listCodes, listLedger]) {
    for (const search of ["فاس", "مطرقه", "علي فاس", "ÉLAN"])
      expect([search, await found(list, search)]).toEqual([search, 1]);
    expect(await found(list, "فاس سيف")).toBe(0);
  }
  for (const list of [listChat, listReports, listLedger, listAudit]) expect(await found(list, "ابو")).toBe(1);
});

test("a note of the staff counts whole characters, and a blank one is none", async () => {
  const { admin } = await open();
  const issue = (note) => admin.call(issueBatch, { count: 1, jewels: 1, note, days: null });
  expect((await issue("🇸🇦".repeat(NOTE_LIMIT))).note).toBe("🇸🇦".repeat(NOTE_LIMIT));
  expect(await refusalOf(issue("🇸🇦".repeat(NOTE_LIMIT + 1)))).toEqual({
    reason: "bad_request",
    details: { field: "note" },
  });
  expect((await issue("\u2800\u2800")).note).toBe("");
});
