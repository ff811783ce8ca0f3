import { byHero, someId, typed, type GroupMember } from "./company.ts";
import { endpoint } from "./endpoint.ts";

export const PARTY_SIZE = 4;
const LINK_KEY = "#party=";

export interface Party {
  readonly id: string;
  /** Whoever has it may join. It changes when someone is removed. */
  readonly code: string;
  /** The leader is first. */
  readonly members: readonly GroupMember[];
  /** The names of those who have not answered yet. */
  readonly invited: readonly string[];
}

export interface Invitation {
  readonly partyId: string;
  readonly by: string;
}

export interface PartyView {
  readonly party: Party | null;
  readonly invitations: readonly Invitation[];
}

export const getParty = endpoint<PartyView>()("party/get", byHero({}));
/** One who has a party keeps it. */
export const makeParty = endpoint()("party/make", byHero({}));
/** By a link's code. One who is alone in a party of his own leaves it. */
export const joinParty = endpoint()("party/join", byHero({ code: someId }));
/** Makes a party if he has none. */
export const inviteToParty = endpoint()("party/invite", byHero({ name: typed }));
export const acceptInvitation = endpoint()("party/accept", byHero({ partyId: someId }));
export const declineInvitation = endpoint()("party/decline", byHero({ partyId: someId }));
export const leaveParty = endpoint()("party/leave", byHero({}));
export const removeFromParty = endpoint()("party/remove", byHero({ memberId: someId }));
export const passPartyLead = endpoint()("party/pass-lead", byHero({ memberId: someId }));

/** `address` is the realm's, without a query or a fragment. */
export function partyLink(address: string, code: string): string {
  return address + LINK_KEY + code;
}

/** The code in a link or in its fragment. Chat apps may have put a full stop or a bracket after it. */
export function partyCodeIn(link: string): string | null {
  return /^[\w-]{1,128}/.exec(link.split(LINK_KEY)[1] ?? "")?.[0] ?? null;
}
