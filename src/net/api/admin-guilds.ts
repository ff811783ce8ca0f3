import * as z from "zod/mini";
import { rowId } from "./accounts.ts";
import { listed, type Page } from "./admin.ts";
import { typed } from "./company.ts";
import { endpoint } from "./endpoint.ts";
import type { Rank } from "./guild.ts";

export interface GuildRow {
  readonly id: string;
  readonly name: string;
  readonly leaderId: string;
  readonly leader: string;
  readonly size: number;
  readonly createdAt: number;
}

export interface GuildSheetMember {
  /** The hero's. */
  readonly id: string;
  readonly name: string;
  readonly rank: Rank;
  readonly joinedAt: number;
  /** Null unless his account is banned now. */
  readonly bannedUntil: number | null;
}

export interface GuildSheet {
  readonly id: string;
  readonly name: string;
  readonly notice: string;
  readonly open: boolean;
  readonly createdAt: number;
  readonly raidsWon: number;
  /** The leader is first. */
  readonly members: readonly GuildSheetMember[];
}

const guild = { guildId: rowId };

/** `search` is in the names of the guild and of its leader. */
export const listAllGuilds = endpoint<Page<GuildRow>>()("admin/guilds/list", z.strictObject(listed));
export const getGuildSheet = endpoint<GuildSheet>()("admin/guilds/get", z.strictObject(guild));
export const renameGuild = endpoint()("admin/guilds/rename", z.strictObject({ ...guild, name: typed }));
/** That member leads, and the old leader becomes a member. */
export const handOverGuild = endpoint()("admin/guilds/hand-over", z.strictObject({ ...guild, heroId: rowId }));
export const clearGuildNotice = endpoint()("admin/guilds/clear-notice", z.strictObject(guild));
export const removeGuild = endpoint()("admin/guilds/remove", z.strictObject(guild));
