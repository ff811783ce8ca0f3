import * as z from "zod/mini";
import { byHero, someId, typed, type GroupMember, type Someone } from "./company.ts";
import { endpoint } from "./endpoint.ts";
import type { Summons } from "./pushes.ts";

export const GUILD_NAME = { least: 2, most: 24 };
export const MOST_NOTICE = 200;

/** From the top. */
export const RANKS = ["leader", "officer", "member"] as const;
export type Rank = (typeof RANKS)[number];

export function outranks(rank: Rank, other: Rank): boolean {
  return RANKS.indexOf(rank) < RANKS.indexOf(other);
}

export interface GuildMember extends GroupMember {
  readonly rank: Rank;
}

export interface Raid {
  readonly id: string;
  readonly calledAt: number;
  readonly by: string | null;
  readonly state: "running" | "won" | "lost" | "lapsed";
  readonly came: number;
}

export interface Guild {
  readonly id: string;
  readonly name: string;
  /** Otherwise it is joined by application. */
  readonly open: boolean;
  readonly notice: string;
  /** The asker's. */
  readonly rank: Rank;
  readonly members: readonly GuildMember[];
  /** The name of the one who would lead if the leader left, or null if the guild would end. */
  readonly successor: string | null;
  /** Only officers and the leader are told. */
  readonly applicants: readonly Someone[];
  /** The latest first. */
  readonly raids: readonly Raid[];
  /** The running raid, if the asker was called to it. */
  readonly summons: Summons | null;
  /** When the next raid may be called. */
  readonly raidAt: number;
  /** When a won raid will pay the asker again, or null if it would now. */
  readonly rewardAt: number | null;
}

/** What anyone may know of a guild. */
export interface GuildCard {
  readonly id: string;
  readonly name: string;
  readonly open: boolean;
  readonly members: number;
  readonly leader: string;
  readonly raidsWon: number;
  readonly applied: boolean;
}

const guildId = { guildId: someId };
const memberId = { memberId: someId };

export const getGuild = endpoint<Guild | null>()("guild/get", byHero({}));
export const listGuilds = endpoint<GuildCard[]>()("guild/list", byHero({ search: typed }));
export const createGuild = endpoint()("guild/create", byHero({ name: typed, open: z.boolean() }));
export const joinGuild = endpoint<"joined" | "applied">()("guild/join", byHero(guildId));
export const withdrawApplication = endpoint()("guild/withdraw", byHero(guildId));
export const answerApplication = endpoint()("guild/answer", byHero({ applicantId: someId, accept: z.boolean() }));
export const leaveGuild = endpoint()("guild/leave", byHero({}));
export const removeFromGuild = endpoint()("guild/remove", byHero(memberId));
/** To name a leader is to hand over, and become an officer. */
export const setRank = endpoint()("guild/set-rank", byHero({ ...memberId, rank: z.enum(RANKS) }));
export const setNotice = endpoint()("guild/set-notice", byHero({ notice: typed }));
export const setGuildOpen = endpoint()("guild/set-open", byHero({ open: z.boolean() }));
export const disbandGuild = endpoint()("guild/disband", byHero({}));
export const callRaid = endpoint()("guild/call-raid", byHero({}));
