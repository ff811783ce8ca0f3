import { expect, test } from "vitest";
import { tidy } from "../../../src/server/realm/social/upkeep.ts";
import * as api from "../../../src/net/api/chat.ts";
import { getGuild, removeFromGuild, setNotice } from "../../../src/net/api/guild.ts";
import { getMail } from "../../../src/net/api/mail.ts";
import { getParty, leaveParty } from "../../../src/net/api/party.ts";
import { DAY_MS, race, openRealmForFile } from "./support.ts";

const world = openRealmForFile({ chat: { history_lines: 4, keep_days: 7, most_blocks: 2 } });
const say = async (player, text, channel = "world") => (await player.ask(api.sendChat, { channel, text })).line;
const history = async (player) => (await player.ask(api.getChat)).lines.map(({ text }) => text);
const heard = (player) => world.pushesTo(player).flatMap(({ line }) => line?.text ?? []);

test("a guild's and a party's lines reach their members and nobody else", async () => {
  const [speaker, guildmate, partymate, stranger] = await world.players(4);
  await world.guildOf(speaker, guildmate);
  await world.partyOf(speaker, partymate);
  await world.guildOf(stranger);
  await world.partyOf(stranger);
  for (const channel of api.CHAT_CHANNELS) await say(speaker, channel, channel);
  for (const [player, lines] of [
    [guildmate, ["world", "guild"]],
    [partymate, ["world", "party"]],
    [stranger, ["world"]],
  ]) {
    expect(await history(player)).toEqual(lines);
    expect(heard(player)).toEqual(lines);
  }
  await speaker.ask(removeFromGuild, { memberId: guildmate.heroId });
  expect(await history(guildmate)).toEqual(["world"]);
  expect(await guildmate.refused(api.sendChat, { channel: "guild", text: "x" })).toBe("no_guild");
  expect(await guildmate.refused(api.sendChat, { channel: "party", text: "x" })).toBe("no_party");
});

test("naming another's hero opens none of what is his", async () => {
  const [owner, spy] = await world.players(2);
  for (const endpoint of [api.getChat, getGuild, getParty, getMail])
    expect(await spy.refused(endpoint, { heroId: owner.heroId })).toBe("no_such_hero");
});

test("the history has the latest lines in the order said, until they are too old", async () => {
  const player = await world.player();
  for (const text of "abcdef") await say(player, text);
  expect(await history(player)).toEqual([..."cdef"]);
  world.clock.ms += 6 * DAY_MS;
  await say(player, "new");
  world.clock.ms += DAY_MS + 1;
  await tidy(world.realm);
  expect(await history(player)).toEqual(["new"]);
});

test.each([
  ["<img src=x> {{a}} $t(b) '; --", "<img src=x> {{a}} $t(b) '; --"],
  ["  سلام\n\tعليكم ", "سلام عليكم"],
  ["a\u202eb\u2069c\u0007", "abc"],
  [`z${"\u0301".repeat(40)}`, `z${"\u0301".repeat(4)}`],
  ["👩‍👩‍👧 می‌خواهم", "👩‍👩‍👧 می‌خواهم"],
  ["😀".repeat(api.MOST_LINE), "😀".repeat(api.MOST_LINE)],
])("text stays text, on one line (%#)", async (typed, shown) => {
  const player = await world.player();
  await say(player, typed);
  expect(await history(player)).toEqual([shown]);
});

test("a line that is empty, too long or too soon is refused", async () => {
  const player = await world.player();
  const refused = (text) => player.refused(api.sendChat, { channel: "world", text });
  expect(await refused(" \u200b\u3164 ")).toBe("text_empty");
  expect(await refused("x".repeat(api.MOST_LINE + 1))).toBe("text_too_long");
  expect(await race([..."abcdefg"].map((text) => say(player, text)))).toEqual([...Array(6).fill("ok"), "too_often"]);
  world.clock.ms += 10_000;
  expect(await say(player, "again")).toMatchObject({ text: "again", staff: false });
});

test("a line counts whole characters, and is empty if nothing of it is drawn", async () => {
  const player = await world.player();
  const refused = (text) => player.refused(api.sendChat, { channel: "world", text });
  for (const character of ["🇸🇦", "بَّ", "👨‍👩‍👧‍👦"]) {
    const text = character.repeat(api.MOST_LINE);
    expect((await say(player, text)).text).toBe(text);
    expect(await refused(text + character)).toBe("text_too_long");
  }
  expect(await refused("👩\u200d".repeat(50))).toBe("text_too_long");
  for (const blank of ["\u2800", "\uffa0", "\u115f", "\ufffc", "\ufff9", "\u{1d159}", "\u034f", "\u2800\u064e"]) {
    expect(await refused(blank.repeat(3))).toBe("text_empty");
  }
  expect((await say(player, "a\u2800\u2800\u2800b\u2800")).text).toBe("a b");
});

test("a blocked hero can be reported for what the blocker could hear, and for nothing else", async () => {
  const [pest, victim, other] = await world.players(3);
  await world.partyOf(pest, victim);
  await world.guildOf(pest);
  const { id: lineId } = await say(pest, "insult", "party");
  await victim.ask(api.block, { otherId: pest.heroId, lineId });
  await victim.ask(leaveParty);
  await say(pest, "secret", "guild");
  await say(await world.secondHeroOf(pest), "by another hero");
  await say(pest, "later");
  const [{ id: blockId }] = (await victim.ask(api.getChat)).blocked;
  const lines = await victim.ask(api.getBlockedLines, { blockId });
  expect(lines.map(({ text }) => text)).toEqual(["insult", "later"]);
  expect(await other.ask(api.getBlockedLines, { blockId })).toEqual([]);
  await victim.ask(api.report, { lineId: lines[0].id, reason: "abuse" });
  const filed = await world.db.deleteFrom("reports").returning(["text", "account_id"]).execute();
  expect(filed).toEqual([{ text: "insult", account_id: pest.accountId }]);
});

test("a block holds for all heroes of both accounts, in pushes and history, until it is lifted", async () => {
  const [pest, victim, other] = await world.players(3);
  const [pestTwin, victimTwin] = [await world.secondHeroOf(pest), await world.secondHeroOf(victim)];
  await world.guildOf(pest, victim);
  await say(pest, "before");
  await victim.ask(api.block, { otherId: pest.heroId });
  world.orders.length = 0;
  await say(pestTwin, "after");
  await say(pest, "inside", "guild");
  for (const each of [victim, victimTwin]) expect([await history(each), heard(each)]).toEqual([[], []]);
  expect(heard(other)).toEqual(["after"]);

  const [{ id: blockId, name }] = (await victim.ask(api.getChat)).blocked;
  expect(name).toBe(pest.name);
  await pest.ask(api.unblock, { blockId });
  expect(await history(victim)).toEqual([]);
  await victim.ask(api.unblock, { blockId });
  expect(await history(victim)).toEqual(["before", "after", "inside"]);
  expect(await victim.refused(api.block, { otherId: victimTwin.heroId })).toBe("yourself");
});

test("a report keeps the line after it has gone, and a repeat is told what became of the first", async () => {
  const [pest, witness] = await world.players(2);
  const { id: lineId } = await say(pest, "كلام سيئ");
  const report = () => witness.ask(api.report, { lineId, reason: "abuse" });
  expect(await race([report(), report()])).toEqual(["ok", "report_waiting"]);
  await world.db.updateTable("reports").set({ closed_at: world.clock.ms }).execute();
  expect(await race([report()])).toEqual(["report_reviewed"]);
  expect(await pest.refused(api.report, { lineId, reason: "spam" })).toBe("yourself");
  world.clock.ms += 8 * DAY_MS;
  await tidy(world.realm);
  expect(await witness.refused(api.report, { lineId, reason: "abuse" })).toBe("line_gone");
  expect(await world.db.selectFrom("reports").selectAll().execute()).toMatchObject([
    { text: "كلام سيئ", hero_name: pest.name, account_id: pest.accountId, reporter_id: witness.accountId },
  ]);
});

test("a staff command answers its sender alone, a mute silences, and a player's command is refused unheard", async () => {
  const [gm, player] = [await world.player("gm"), await world.player()];
  await world.guildOf(player);
  const typed = async (who, text) => (await who.ask(api.sendChat, { channel: "world", text })).answer;
  expect(await typed(player, `/mute "${gm.name}" 5m`)).toMatchObject({ ok: false, key: "gm.refusals.not_staff" });
  expect(await typed(gm, "/glod Sam 5")).toMatchObject({ ok: false, key: "gm.unknown" });
  expect(await say(gm, "hello")).toMatchObject({ staff: true });
  world.orders.length = 0;

  const { answer } = await gm.ask(api.sendChat, { channel: "world", text: `\u200f/mute "${player.name}" 5m` });
  expect(answer.ok).toBe(true);
  expect(heard(player)).toEqual([]);
  expect(await history(player)).toEqual(["hello"]);
  expect(await player.refused(api.sendChat, { channel: "guild", text: "x" })).toBe("muted");
  expect(await player.refused(setNotice, { notice: "x" })).toBe("muted");
  world.clock.ms += 5 * 60_000;
  expect(await say(player, "back")).toMatchObject({ text: "back" });
  await gm.ask(api.sendChat, { channel: "world", text: `/كتم "${player.name}" دائم` });
  expect(await player.refused(api.sendChat, { channel: "world", text: "x" })).toBe("muted_for_good");
});
