import { randomBytes } from "node:crypto";
import { Refused } from "../../../net/api/endpoint.ts";
import { foldName } from "../../../net/api/names.ts";
import * as api from "../../../net/api/party.ts";
import { plainLine } from "../../../net/api/plain-text.ts";
import { newId } from "../db/ids.ts";
import type { Db } from "../db/tables.ts";
import { liveRoom } from "../heroes/leases.ts";
import type { HeroCaller, Routes } from "../http/routes.ts";
import type { Realm } from "../realm.ts";
import { idsOf, lock, perform, pushTo, pushCompany, type SocialChange } from "./change.ts";
import { withMemberDetails } from "./member-details.ts";

const INVITATIONS = { most: 12, perS: 60 };
const JOINS = { most: 20, perS: 60 };

export interface PartyRoster {
  readonly id: string;
  /** The leader is first. */
  readonly members: readonly { readonly hero_id: string; readonly turn: number }[];
}

function newCode(): string {
  return randomBytes(12).toString("base64url");
}

async function rosterOf(db: Db, id: string): Promise<PartyRoster> {
  const query = db.selectFrom("party_members").select(["hero_id", "turn"]).where("party_id", "=", id);
  return { id, members: await query.orderBy("turn").execute() };
}

export async function partyOf(db: Db, heroId: string): Promise<PartyRoster | null> {
  const own = await db.selectFrom("party_members").select("party_id").where("hero_id", "=", heroId).executeTakeFirst();
  return own ? rosterOf(db, own.party_id) : null;
}

/** His party, which nobody else can change until the transaction ends. */
async function holdParty(trx: Db, heroId: string): Promise<PartyRoster | null> {
  const seen = await partyOf(trx, heroId);
  if (!seen) return null;
  await lock(trx, "parties", seen.id);
  const party = await rosterOf(trx, seen.id);
  return idsOf(party.members).includes(heroId) ? party : null;
}

async function holdAsLeader(trx: Db, heroId: string, memberId: string): Promise<PartyRoster> {
  const party = await holdParty(trx, heroId);
  if (!party) throw new Refused("no_party");
  const [leader, ...others] = idsOf(party.members);
  if (leader !== heroId) throw new Refused("not_party_leader");
  if (!others.includes(memberId)) throw new Refused("not_a_member");
  return party;
}

async function seat(change: SocialChange, { id, members }: PartyRoster, heroId: string): Promise<void> {
  const seated = await change.trx
    .insertInto("party_members")
    .values({ hero_id: heroId, party_id: id, turn: (members.at(-1)?.turn ?? 0) + 1 })
    .onConflict((conflict) => conflict.doNothing())
    .returning("hero_id")
    .executeTakeFirst();
  if (!seated) throw new Refused("in_party");
  pushCompany(change, [...idsOf(members), heroId], "party");
}

async function unseat(change: SocialChange, { id, members }: PartyRoster, heroId: string): Promise<void> {
  const { trx } = change;
  await trx.deleteFrom("party_members").where("hero_id", "=", heroId).execute();
  const sent = trx.deleteFrom("party_invitations").where("party_id", "=", id).where("by_id", "=", heroId);
  pushTo(change, idsOf(await sent.returning("hero_id").execute()), "party");
  if (members.length === 1) await trx.deleteFrom("parties").where("id", "=", id).execute();
  pushCompany(change, idsOf(members), "party");
}

async function ownOrNew(change: SocialChange, heroId: string): Promise<PartyRoster> {
  const own = await holdParty(change.trx, heroId);
  if (own) return own;
  const id = newId();
  await change.trx.insertInto("parties").values({ id, code: newCode() }).execute();
  await seat(change, { id, members: [] }, heroId);
  return rosterOf(change.trx, id);
}

/** `isWelcome` is asked once the party is held, since a removal may just have changed its code. */
async function join(
  change: SocialChange,
  heroId: string,
  id: string,
  isWelcome: () => Promise<unknown>,
): Promise<void> {
  const { trx } = change;
  const ownId = (await partyOf(trx, heroId))?.id;
  if (ownId === id) return;
  // Two who join each other must take the locks in one order.
  for (const each of ownId ? [id, ownId].sort() : [id]) await lock(trx, "parties", each);
  if (!(await isWelcome())) throw new Refused("party_gone");
  const [own, party] = [await holdParty(trx, heroId), await rosterOf(trx, id)];
  if (own?.id === id) return;
  if (own && own.members.length > 1) throw new Refused("in_party");
  if (party.members.length >= api.PARTY_SIZE) throw new Refused("party_full");
  if (own) await unseat(change, own, heroId);
  await seat(change, party, heroId);
  await dropInvitation(trx, heroId, id);
}

async function dropInvitation(trx: Db, heroId: string, partyId: string): Promise<boolean> {
  const query = trx.deleteFrom("party_invitations").where("hero_id", "=", heroId).where("party_id", "=", partyId);
  return (await query.executeTakeFirstOrThrow()).numDeletedRows > 0n;
}

async function invite(realm: Realm, change: SocialChange, heroId: string, typed: string): Promise<void> {
  const { trx } = change;
  const guest = await trx
    .selectFrom("heroes")
    .select(["id", "name", liveRoom(realm).as("room")])
    .where("name_key", "=", foldName(plainLine(typed)))
    .executeTakeFirst();
  if (!guest) throw new Refused("nobody_named");
  if (guest.id === heroId) throw new Refused("yourself");
  if (guest.room === null) throw new Refused("other_offline", { name: guest.name });
  const theirs = await partyOf(trx, guest.id);
  if (theirs && theirs.members.length > 1) throw new Refused("other_in_party", { name: guest.name });
  const party = await ownOrNew(change, heroId);
  if (party.members.length >= api.PARTY_SIZE) throw new Refused("party_full");
  const terms = {
    by_id: heroId,
    expires_at: realm.now().ms + Math.round(realm.content.realm.party.invitation_s * 1000),
  };
  await trx
    .insertInto("party_invitations")
    .values({ party_id: party.id, hero_id: guest.id, ...terms })
    .onConflict((conflict) => conflict.columns(["hero_id", "party_id"]).doUpdateSet(terms))
    .execute();
  pushTo(change, [...idsOf(party.members), guest.id], "party");
}

export async function removeFromOwnParty(change: SocialChange, heroId: string): Promise<void> {
  const party = await holdParty(change.trx, heroId);
  if (party) await unseat(change, party, heroId);
}

async function viewOf(realm: Realm, { hero, account }: HeroCaller): Promise<api.PartyView> {
  const { db } = realm;
  const live = db.selectFrom("party_invitations").where("expires_at", ">", realm.now().ms);
  // One who is blocked is not told so: his invitation just goes unanswered.
  const invitations = await live
    .innerJoin("heroes", "heroes.id", "by_id")
    .select(["party_id as partyId", "heroes.name as by"])
    .where("hero_id", "=", hero.id)
    .where(
      "heroes.account_id",
      "not in",
      db.selectFrom("blocks").select("blocked_id").where("blocks.account_id", "=", account.id),
    )
    .orderBy("expires_at")
    .execute();
  const roster = await partyOf(db, hero.id);
  const party = roster && (await db.selectFrom("parties").selectAll().where("id", "=", roster.id).executeTakeFirst());
  if (!party) return { party: null, invitations };
  const invited = await live
    .innerJoin("heroes", "heroes.id", "hero_id")
    .select("name")
    .where("party_id", "=", party.id)
    .orderBy("expires_at")
    .execute();
  const members = (await withMemberDetails(realm, roster.members)).map(([, member]) => member);
  return { party: { ...party, members, invited: invited.map(({ name }) => name) }, invitations };
}

export function serveParties(routes: Routes, realm: Realm): void {
  routes.hero(api.getParty, (_, caller) => viewOf(realm, caller));
  routes.hero(api.makeParty, ({ heroId }) => perform(realm, (change) => ownOrNew(change, heroId)));
  routes.hero(api.leaveParty, ({ heroId }) => perform(realm, (change) => removeFromOwnParty(change, heroId)));
  routes.hero(
    api.inviteToParty,
    ({ heroId, name }) => perform(realm, (change) => invite(realm, change, heroId, name)),
    INVITATIONS,
  );
  routes.hero(
    api.joinParty,
    ({ heroId, code }) =>
      perform(realm, async (change) => {
        const query = change.trx.selectFrom("parties").select("id").where("code", "=", code);
        const party = await query.executeTakeFirst();
        if (!party) throw new Refused("party_gone");
        await join(change, heroId, party.id, () => query.executeTakeFirst());
      }),
    JOINS,
  );
  routes.hero(api.acceptInvitation, ({ heroId, partyId }) =>
    perform(realm, (change) =>
      join(change, heroId, partyId, () =>
        change.trx
          .selectFrom("party_invitations")
          .select("by_id")
          .where("hero_id", "=", heroId)
          .where("party_id", "=", partyId)
          .where("expires_at", ">", realm.now().ms)
          .executeTakeFirst(),
      ),
    ),
  );
  routes.hero(api.declineInvitation, ({ heroId, partyId }) =>
    perform(realm, async (change) => {
      if (await dropInvitation(change.trx, heroId, partyId))
        pushTo(change, [heroId, ...idsOf((await rosterOf(change.trx, partyId)).members)], "party");
    }),
  );
  routes.hero(api.removeFromParty, ({ heroId, memberId }) =>
    perform(realm, async (change) => {
      const party = await holdAsLeader(change.trx, heroId, memberId);
      await unseat(change, party, memberId);
      await change.trx.updateTable("parties").set({ code: newCode() }).where("id", "=", party.id).execute();
    }),
  );
  routes.hero(api.passPartyLead, ({ heroId, memberId }) =>
    perform(realm, async (change) => {
      const { members } = await holdAsLeader(change.trx, heroId, memberId);
      const turn = (members[0]?.turn ?? 0) - 1;
      await change.trx.updateTable("party_members").set({ turn }).where("hero_id", "=", memberId).execute();
      pushCompany(change, idsOf(members), "party");
    }),
  );
}
