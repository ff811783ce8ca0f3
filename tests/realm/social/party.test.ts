import { expect, test } from "vitest";
import { companyOf } from "../../../src/server/realm/social/for-rooms.ts";
import { block } from "../../../src/net/api/chat.ts";
import * as api from "../../../src/net/api/party.ts";
import { content } from "../../support/content.ts";
import { race, openRealmForFile } from "./support.ts";

const world = openRealmForFile();
const membersOf = async (player) => (await player.ask(api.getParty)).party?.members.map(({ name }) => name);

test("a link leads into the party, whose members see each other's level, region and presence", async () => {
  const [lead, friend] = await world.players(2);
  const { code } = await world.partyOf(lead);
  const link = api.partyLink("https://realm.example/", code);
  expect(link).toMatch(/^https:\/\/realm\.example\/#party=[\w-]{16}$/);
  await friend.ask(api.joinParty, { code: api.partyCodeIn(`Come (${link}).`) });
  await friend.ask(api.joinParty, { code });
  await friend.goOffline();

  const shared = {
    level: 1,
    region: content.adventure.start.region,
    stage: content.regions[content.adventure.start.region].starts,
    team: content.game.start.team,
  };
  expect((await lead.ask(api.getParty)).party.members).toEqual([
    { ...shared, heroId: lead.heroId, name: lead.name, online: true },
    { ...shared, heroId: friend.heroId, name: friend.name, online: false },
  ]);
  expect(await companyOf(world.realm, friend.heroId)).toEqual({ party: [lead.heroId, friend.heroId], guild: null });
  expect(world.orders).toContainEqual({ type: "company", heroIds: [lead.heroId, friend.heroId] });
  expect(api.partyCodeIn("https://realm.example/")).toBeNull();
});

test("of six who join at once, three get in", async () => {
  const [lead, ...others] = await world.players(7);
  const { code } = await world.partyOf(lead);
  const results = await race(others.map((other) => other.ask(api.joinParty, { code })));
  expect(results).toEqual(["ok", "ok", "ok", "party_full", "party_full", "party_full"]);
  expect(await membersOf(lead)).toHaveLength(4);
});

test("one who joins two parties at once is in one", async () => {
  const [first, second, guest] = await world.players(3);
  const parties = [await world.partyOf(first), await world.partyOf(second)];
  expect(await race(parties.map(({ code }) => guest.ask(api.joinParty, { code })))).toEqual(["in_party", "ok"]);
  expect([...(await membersOf(first)), ...(await membersOf(second))]).toHaveLength(3);
});

test("two who open each other's links at once end in one party", async () => {
  const [a, b] = await world.players(2);
  const [ofA, ofB] = [await world.partyOf(a), await world.partyOf(b)];
  await race([a.ask(api.joinParty, { code: ofB.code }), b.ask(api.joinParty, { code: ofA.code })]);
  expect((await membersOf(a)).toSorted()).toEqual([a.name, b.name].sort());
});

test("an invitation by name makes a party, and is accepted, declined or lapses", async () => {
  const [lead, yes, no, late, stranger] = await world.players(5);
  for (const { name } of [yes, no, late]) await lead.ask(api.inviteToParty, { name: ` ${name.toUpperCase()} ` });
  const { id: partyId } = (await lead.ask(api.getParty)).party;
  expect(await yes.ask(api.getParty)).toEqual({ party: null, invitations: [{ partyId, by: lead.name }] });
  expect(world.pushesTo(yes)).toEqual([{ type: "changed", what: "party" }]);

  await yes.ask(api.acceptInvitation, { partyId });
  await no.ask(api.declineInvitation, { partyId });
  expect((await lead.ask(api.getParty)).party.invited).toEqual([late.name]);
  world.clock.ms += content.realm.party.invitation_s * 1000;
  for (const each of [no, late, stranger])
    expect(await each.refused(api.acceptInvitation, { partyId })).toBe("party_gone");
  expect(await membersOf(lead)).toEqual([lead.name, yes.name]);
});

test("an invitation that cannot be sent says why, and leaves no party behind", async () => {
  const [host, away, taken, mate] = await world.players(4);
  await away.goOffline();
  await world.partyOf(taken, mate);
  const reasons = [];
  for (const name of ["nobody", host.name, away.name, taken.name])
    reasons.push(await host.refused(api.inviteToParty, { name }));
  expect(reasons).toEqual(["nobody_named", "yourself", "other_offline", "other_in_party"]);
  expect(await membersOf(host)).toBeUndefined();
});

test("a blocked player's invitation is never shown", async () => {
  const [pest, victim] = await world.players(2);
  await victim.ask(block, { otherId: pest.heroId });
  await pest.ask(api.inviteToParty, { name: victim.name });
  expect((await victim.ask(api.getParty)).invitations).toEqual([]);
});

test("only the leader removes and passes the lead, and one who is removed cannot use the old link", async () => {
  const [lead, second, third, outsider] = await world.players(4);
  const { code } = await world.partyOf(lead, second, third);
  expect(await second.refused(api.removeFromParty, { memberId: third.heroId })).toBe("not_party_leader");
  expect(await outsider.refused(api.passPartyLead, { memberId: third.heroId })).toBe("no_party");
  expect(await lead.refused(api.removeFromParty, { memberId: outsider.heroId })).toBe("not_a_member");

  await lead.ask(api.passPartyLead, { memberId: third.heroId });
  await third.ask(api.removeFromParty, { memberId: lead.heroId });
  expect(await membersOf(second)).toEqual([third.name, second.name]);
  expect(await lead.refused(api.joinParty, { code })).toBe("party_gone");
});

test("the next member follows a leader who leaves, and the last one ends the party", async () => {
  const [lead, second, third] = await world.players(3);
  const { code } = await world.partyOf(lead, second, third);
  await lead.ask(api.leaveParty);
  expect(await membersOf(third)).toEqual([second.name, third.name]);
  await Promise.all([second.ask(api.leaveParty), third.ask(api.leaveParty)]);
  expect(await lead.refused(api.joinParty, { code })).toBe("party_gone");
});
