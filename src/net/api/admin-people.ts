import * as z from "zod/mini";
import type { Item } from "../../data/schemas/item.ts";
import type { Hero } from "../../progress/hero/hero.ts";
import { ROLES, rowId, type Role } from "./accounts.ts";
import { numberBetween, listed, note, type Page } from "./admin.ts";
import { CHAT_CHANNELS, type Channel, type ReportReason } from "./chat.ts";
import { endpoint } from "./endpoint.ts";

export const LONGEST_MIN = 3650 * 1440;

/** An account, and what stands against it now. */
export interface AccountStanding {
  readonly id: string;
  readonly name: string;
  readonly role: Role;
  readonly mutedUntil: number | null;
  readonly bannedUntil: number | null;
  readonly banReason: string;
}

export interface AccountRow extends AccountStanding {
  readonly createdAt: number;
  readonly heroes: readonly { readonly id: string; readonly name: string; readonly level: number }[];
}

export const ACCOUNT_FILTERS = ["all", "staff", "muted", "banned"] as const;

/** `search` is in the account's name and those of its heroes. */
export const listAccounts = endpoint<Page<AccountRow>>()(
  "admin/accounts/list",
  z.strictObject({ ...listed, only: z.prefault(z.enum(ACCOUNT_FILTERS), "all") }),
);

const account = { accountId: rowId };
/** Null is for good. */
const minutes = z.nullable(numberBetween(1, LONGEST_MIN));

export const getAccount = endpoint<AccountRow & { readonly sessions: number }>()(
  "admin/accounts/get",
  z.strictObject(account),
);
export const muteAccount = endpoint()("admin/accounts/mute", z.strictObject({ ...account, minutes }));
export const unmuteAccount = endpoint()("admin/accounts/unmute", z.strictObject(account));
export const banAccount = endpoint()("admin/accounts/ban", z.strictObject({ ...account, minutes, reason: note }));
export const unbanAccount = endpoint()("admin/accounts/unban", z.strictObject(account));
export const setRole = endpoint()("admin/accounts/role", z.strictObject({ ...account, role: z.enum(ROLES) }));
export const revokeSessions = endpoint()("admin/accounts/sign-out", z.strictObject(account));
/** The realm chooses the new one, and tells it this once. */
export const resetPassword = endpoint<{ password: string }>()("admin/accounts/password", z.strictObject(account));

export interface PlayerRow {
  readonly id: string;
  readonly name: string;
  readonly level: number;
  readonly accountId: string;
  readonly account: string;
  readonly guild: string | null;
  readonly online: boolean;
}

export const listPlayers = endpoint<Page<PlayerRow>>()(
  "admin/players/list",
  z.strictObject({ ...listed, onlineOnly: z.prefault(z.boolean(), false) }),
);

export interface PlayerSheet extends PlayerRow {
  /** As last stored. */
  readonly hero: Hero;
  readonly unclaimedMail: number;
  readonly editedItems: Readonly<Record<string, Item>>;
}

export const getPlayer = endpoint<PlayerSheet>()("admin/players/get", z.strictObject({ heroId: rowId }));

export interface ReportRow {
  readonly id: string;
  readonly at: number;
  readonly reason: ReportReason;
  readonly channel: Channel;
  readonly text: string;
  readonly saidAt: number;
  readonly speaker: string;
  /** Null once the account is deleted, as is `reporter`. */
  readonly accountId: string | null;
  readonly reporter: string | null;
  readonly closedAt: number | null;
  readonly closedBy: string | null;
}

export const listReports = endpoint<Page<ReportRow>>()(
  "admin/reports/list",
  z.strictObject({ ...listed, closed: z.prefault(z.boolean(), false) }),
);
/** Closes every open report of the same line, and punishes its speaker in the same step if told to. */
export const closeReport = endpoint()(
  "admin/reports/close",
  z.strictObject({
    reportId: rowId,
    penalty: z.optional(z.strictObject({ kind: z.enum(["mute", "ban"]), minutes, reason: note })),
  }),
);

export interface ChatRow {
  readonly id: string;
  readonly at: number;
  readonly channel: Channel;
  readonly guild: string | null;
  readonly speaker: string;
  /** Null once the hero is deleted, as `accountId` is once his account is. */
  readonly heroId: string | null;
  readonly accountId: string | null;
  readonly text: string;
}

/** `search` is in the line and in its speaker's name. */
export const listChat = endpoint<Page<ChatRow>>()(
  "admin/logs/chat",
  z.strictObject({ ...listed, channel: z.optional(z.enum(CHAT_CHANNELS)) }),
);
