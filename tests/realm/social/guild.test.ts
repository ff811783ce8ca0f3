import { expect, test } from "vitest";
import { companyOf, finishContest, summonsFor } from "../../../src/server/realm/social/for-rooms.ts";
import { tend, tidy } from "../../../src/server/realm/social/upkeep.ts";
import { deleteHero, FOREVER } from "../../../src/net/api/accounts.ts";
import { RECORD_DAYS } from "../../../src/net/api/admin.ts";
import * as api from "../../../src/net/api/guild.ts";
import { getMail } from "../../../src/net/api/mail.ts";
import { content } from "../../support/content.ts";
import { DAY_MS, race, openRealmForFile } from "./support.ts";

const world = openRealmForFile({ guild: { most_members: 4, most_applications: 2 } });
const ranksIn = async (player) => (await player.ask(api.getGuild)).members.map(({ name, rank }) => [name, rank]);

test("of two who found guilds with names that read alike, one succeeds", async () => {
  const [a, b] = await world.players(2);
  const found = (player, name) => player.ask(api.createGuild, { name, open: true });
  expect(await race([found(a, "أسود القلعة"), found(b, "اسود  القلعه")])).toEqual(["guild_name_taken", "ok"]);
});

test("a guild that is refused leaves its name free", async () => {
  const [a, b] = await world.players(2);
  await world.guildOf(a);
  expect(await a.refused(api.createGuild, { name: "Falcons", open: true })).toBe("in_guild");
  expect(await b.refused(api.createGuild, { name: "<b>Falcons", open: true })).toBe("name_character");
  await b.ask(api.createGuild, { name: "Falcons", open: true });
  expect((await companyOf(world.realm, b.heroId)).guild).toBe("Falcons");
});

test("a search finds part of a name however it is spelled, and shows nothing private", async () => {
  const [lead, seeker] = await world.players(2);
  await lead.ask(api.createGuild, { name: "حرّاس الواحة", open: false });
  await lead.ask(api.setNotice, { notice: "secret" });
  const { id } = await lead.ask(api.getGuild);
  expect(await seeker.ask(api.listGuilds, { search: "الواحه" })).toEqual([
    { id, name: "حرّاس الواحة", open: false, members: 1, leader: lead.name, raidsWon: 0, applied: false },
  ]);
  expect(await seeker.ask(api.listGuilds, { search: "%" })).toEqual([]);
  expect(await seeker.ask(api.getGuild)).toBeNull();
});

test("a guild fills to its limit and no further, when all join at once", async () => {
  const [lead, ...others] = await world.players(6);
  const { id: guildId } = await world.guildOf(lead);
  const results = await race(others.map((other) => other.ask(api.joinGuild, { guildId })));
  expect(results).toEqual(["guild_full", "guild_full", "ok", "ok", "ok"]);
});

test("a closed guild is joined by an application, which officers alone see and answer", async () => {
  const [lead, member, wanted, unwanted] = await world.players(4);
  const { id: guildId } = await world.guildOf(lead, member);
  await lead.ask(api.setGuildOpen, { open: false });
  for (const each of [wanted, unwanted]) expect(await each.ask(api.joinGuild, { guildId })).toBe("applied");
  expect((await wanted.ask(api.listGuilds, { search: "" }))[0]).toMatchObject({ id: guildId, applied: true });
  expect((await lead.ask(api.getGuild)).applicants).toHaveLength(2);
  expect((await member.ask(api.getGuild)).applicants).toEqual([]);
  expect(await member.refused(api.answerApplication, { applicantId: wanted.heroId, accept: true })).toBe("not_officer");

  await lead.ask(api.answerApplication, { applicantId: wanted.heroId, accept: true });
  await lead.ask(api.answerApplication, { applicantId: unwanted.heroId, accept: false });
  expect(await lead.refused(api.answerApplication, { applicantId: unwanted.heroId, accept: true })).toBe(
    "application_gone",
  );
  expect(await wanted.ask(api.getGuild)).toMatchObject({ id: guildId, rank: "member" });
});

test("applications are limited, and of two guilds that accept one hero at once, one gets him", async () => {
  const [hero, ...leads] = await world.players(4);
  const ids = [];
  for (const lead of leads) {
    ids.push((await world.guildOf(lead)).id);
    await lead.ask(api.setGuildOpen, { open: false });
  }
  for (const guildId of ids.slice(0, 2)) await hero.ask(api.joinGuild, { guildId });
  expect(await hero.refused(api.joinGuild, { guildId: ids[2] })).toBe("too_many_applications");
  await hero.ask(api.withdrawApplication, { guildId: ids[0] });
  await hero.ask(api.joinGuild, { guildId: ids[2] });
  const answers = leads.map((lead) => lead.ask(api.answerApplication, { applicantId: hero.heroId, accept: true }));
  expect(await race(answers)).toEqual(["application_gone", "application_gone", "ok"]);
});

test("each rank can do what it may and no more", async () => {
  const [lead, officer, peer, member, outsider] = await world.players(5);
  await world.guildOf(lead, officer, peer, member);
  await world.guildOf(outsider);
  for (const { heroId } of [officer, peer]) await lead.ask(api.setRank, { memberId: heroId, rank: "officer" });
  const attempts = [
    [member, api.setNotice, { notice: "x" }, "not_officer"],
    [member, api.callRaid, {}, "not_officer"],
    [member, api.removeFromGuild, { memberId: officer.heroId }, "not_officer"],
    [officer, api.removeFromGuild, { memberId: peer.heroId }, "not_guild_leader"],
    [officer, api.removeFromGuild, { memberId: lead.heroId }, "not_guild_leader"],
    [officer, api.setRank, { memberId: member.heroId, rank: "officer" }, "not_guild_leader"],
    [officer, api.disbandGuild, {}, "not_guild_leader"],
    [lead, api.setRank, { memberId: lead.heroId, rank: "member" }, "yourself"],
    [outsider, api.removeFromGuild, { memberId: member.heroId }, "not_a_member"],
    [outsider, api.setRank, { memberId: member.heroId, rank: "leader" }, "not_a_member"],
  ];
  for (const [who, endpoint, input, reason] of attempts)
    expect(await who.refused(endpoint, input), endpoint.name).toBe(reason);

  await officer.ask(api.setNotice, { notice: " الغارة\nعند المغرب " });
  await officer.ask(api.removeFromGuild, { memberId: member.heroId });
  expect(await peer.ask(api.getGuild)).toMatchObject({ notice: "الغارة عند المغرب", members: { length: 3 } });
  await lead.ask(api.disbandGuild);
  expect(await peer.ask(api.getGuild)).toBeNull();
});

test("a guild that is handed to two at once has one leader", async () => {
  const [lead, ...heirs] = await world.players(3);
  await world.guildOf(lead, ...heirs);
  const results = await race(heirs.map(({ heroId }) => lead.ask(api.setRank, { memberId: heroId, rank: "leader" })));
  expect(results).toEqual(["not_guild_leader", "ok"]);
  expect((await ranksIn(lead)).map(([, rank]) => rank)).toEqual(["leader", "officer", "member"]);
});

test("a leader who leaves or is deleted is followed by an officer, or else by the oldest member", async () => {
  const [lead, old, young, officer] = await world.players(4);
  const { id: guildId } = await world.guildOf(lead, old, young, officer);
  await lead.ask(api.setRank, { memberId: officer.heroId, rank: "officer" });
  await lead.ask(api.leaveGuild);
  expect((await ranksIn(old))[0]).toEqual([officer.name, "leader"]);
  await officer.ask(deleteHero);
  expect((await ranksIn(young))[0]).toEqual([old.name, "leader"]);
  await Promise.all([old.ask(api.leaveGuild), young.ask(api.leaveGuild)]);
  expect(await lead.refused(api.joinGuild, { guildId })).toBe("guild_gone");
});

test("a raid is called once, summons the members, and pays those who came once a period", async () => {
  const [lead, fighter, sleeper, outsider] = await world.players(4);
  await world.guildOf(lead, fighter, sleeper);
  await sleeper.goOffline();
  expect(await race([lead.ask(api.callRaid), lead.ask(api.callRaid)])).toEqual(["ok", "raid_running"]);
  const [raid] = world.contests();
  expect(raid.sides).toEqual([[lead.heroId, fighter.heroId, sleeper.heroId], []]);
  const summons = { fight: raid.id, kind: "raid", room: `room of ${lead.name}`, by: lead.name };
  expect(await summonsFor(world.realm, sleeper.heroId)).toEqual([summons]);
  expect(await summonsFor(world.realm, outsider.heroId)).toEqual([]);

  const win = () =>
    finishContest(world.realm, world.contests().at(-1), { result: 0, came: [lead.heroId, fighter.heroId] });
  await Promise.all([win(), win()]);
  expect(await fighter.ask(getMail)).toMatchObject([
    { kind: "raid", goods: content.realm.raid.reward, claimed: false },
  ]);
  expect(await sleeper.ask(getMail)).toEqual([]);
  expect(await fighter.ask(api.getGuild)).toMatchObject({
    raids: [{ state: "won", by: lead.name, came: 2 }],
    summons: null,
    rewardAt: Math.ceil(world.clock.ms / DAY_MS) * DAY_MS,
  });

  expect(await lead.refused(api.callRaid)).toBe("raid_rest");
  for (const [waitMs, letters] of [
    [content.realm.raid.rest_s * 1000, 1],
    [DAY_MS, 2],
  ]) {
    world.clock.ms += waitMs;
    await lead.ask(api.callRaid);
    await win();
    expect(await fighter.ask(getMail)).toHaveLength(letters);
  }

  await world.db.updateTable("sessions").set({ expires_at: FOREVER }).execute();
  world.clock.ms += RECORD_DAYS * DAY_MS;
  await tidy(world.realm);
  const { name, raids } = await lead.ask(api.getGuild);
  expect(raids).toHaveLength(1);
  expect(await outsider.ask(api.listGuilds, { search: name })).toMatchObject([{ raidsWon: 3 }]);
});

test("a lost raid pays nothing, and one whose room has died lapses", async () => {
  const [lead, leaver] = await world.players(2);
  await world.guildOf(lead, leaver);
  await lead.ask(api.callRaid);
  await leaver.ask(api.leaveGuild);
  expect(await summonsFor(world.realm, leaver.heroId)).toEqual([]);
  await finishContest(world.realm, world.contests()[0], { result: 1, came: [lead.heroId] });
  world.clock.ms += content.realm.raid.rest_s * 1000;
  await lead.ask(api.callRaid);
  world.clock.ms += (content.shard.raid.limit_s + 60) * 1000;
  await tend(world.realm);
  expect((await lead.ask(api.getGuild)).raids.map(({ state }) => state)).toEqual(["lapsed", "lost"]);
  expect(await lead.ask(getMail)).toEqual([]);
});
