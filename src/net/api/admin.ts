import * as z from "zod/mini";
import { rowId } from "./accounts.ts";
import { endpoint, type Details } from "./endpoint.ts";
import { plainLine, textUpTo } from "./plain-text.ts";

export const PAGE_ROWS = 25;
/** How long finished contests and the notes of entries are kept. */
export const RECORD_DAYS = 90;
export const NOTE_LIMIT = 200;
export const SEARCH_LIMIT = 80;

/** One line, with nothing that could turn the text round it. */
export const note = textUpTo(NOTE_LIMIT).check(z.regex(/^[^\p{Cc}\p{Cs}\p{Bidi_Control}]*$/u), z.overwrite(plainLine));

export function numberBetween(least: number, most: number): z.ZodMiniInt {
  return z.int().check(z.gte(least), z.lte(most));
}

/** What every list is asked with. Pages count from 0. */
export const listed = {
  search: z.prefault(textUpTo(SEARCH_LIMIT).check(z.regex(/^[^\p{Cc}\p{Cs}]*$/u)), ""),
  page: z.prefault(numberBetween(0, 100_000), 0),
};

export interface Page<Row> {
  readonly rows: readonly Row[];
  readonly more: boolean;
}

export interface Overview {
  readonly nowMs: number;
  readonly online: number;
  readonly accounts: number;
  /** Made in the last 24 hours. */
  readonly newAccounts: number;
  readonly heroes: number;
  readonly guilds: number;
  readonly openReports: number;
  readonly rooms: readonly { readonly id: string; readonly players: number }[];
  readonly events: readonly {
    readonly id: string;
    readonly startMs: number;
    readonly endMs: number;
    readonly byStaff: boolean;
  }[];
}

export const getOverview = endpoint<Overview>()("admin/overview", z.strictObject({}));

export const AUDIT_ACTIONS = [
  "role",
  "mute",
  "unmute",
  "ban",
  "unban",
  "kick",
  "sign_out",
  "password",
  "teleport",
  "gold",
  "item",
  "event",
  "endevent",
  "gift",
  "item_edit",
  "item_reset",
  "codes_issue",
  "codes_revoke",
  "report_close",
  "guild_rename",
  "guild_hand_over",
  "guild_notice",
  "guild_remove",
] as const;
export type AuditAction = (typeof AUDIT_ACTIONS)[number];

export interface AuditRow {
  readonly id: string;
  readonly at: number;
  readonly actor: string;
  readonly action: AuditAction;
  /** The name or the id of what was acted on, as it was then. */
  readonly target: string;
  readonly details: Details;
}

/** `search` is in the names of the actor and the target. */
export const listAudit = endpoint<Page<AuditRow>>()(
  "admin/logs/audit",
  z.strictObject({ ...listed, action: z.optional(z.enum(AUDIT_ACTIONS)), days: z.optional(numberBetween(1, 3650)) }),
);

export interface ServerLogRow {
  readonly id: string;
  readonly at: number;
  readonly level: "warn" | "error";
  readonly message: string;
  /** The rest of the line. */
  readonly fields: string;
}

export const listServerLog = endpoint<Page<ServerLogRow>>()(
  "admin/logs/server",
  z.strictObject({ ...listed, level: z.optional(z.enum(["warn", "error"])) }),
);

export const ENTRY_STEPS = ["entered", "retried", "completed", "left"] as const;
export type EntryStep = (typeof ENTRY_STEPS)[number];

export interface BundleResult extends Readonly<Record<EntryStep, number>> {
  readonly bundleId: string;
  /** Different heroes. */
  readonly heroes: number;
}

export const getResults = endpoint<readonly BundleResult[]>()(
  "admin/results",
  z.strictObject({ region: z.optional(rowId), days: z.optional(numberBetween(1, RECORD_DAYS)) }),
);
