import * as z from "zod/mini";
import type { GmAnswer } from "./admin-gm.ts";
import { byHero, someId, typed } from "./company.ts";
import { endpoint } from "./endpoint.ts";

export const MOST_LINE = 200;

export const CHANNELS = ["world", "guild", "party"] as const;
export type Channel = (typeof CHANNELS)[number];

export const REPORT_REASONS = ["abuse", "spam", "cheating", "other"] as const;
export type ReportReason = (typeof REPORT_REASONS)[number];

export interface ChatLine {
  readonly id: string;
  readonly channel: Channel;
  readonly heroId: string;
  readonly name: string;
  /** Said by a GM or an admin, which no name can pretend. */
  readonly staff: boolean;
  readonly text: string;
  readonly at: number;
}

export interface ChatView {
  /** The latest of each of his channels, oldest first. */
  readonly lines: readonly ChatLine[];
  readonly blocked: readonly { readonly id: string; readonly name: string }[];
}

export const getChat = endpoint<ChatView>()("chat/get", byHero({}));
/** A staff command is not said: its answer goes to the sender alone. */
export const say = endpoint<{ line: ChatLine } | { answer: GmAnswer }>()(
  "chat/say",
  byHero({ channel: z.enum(CHANNELS), text: typed }),
);
/** Between the two accounts, and so for all their heroes. */
export const block = endpoint()("chat/block", byHero({ otherId: someId }));
export const unblock = endpoint()("chat/unblock", byHero({ blockId: someId }));
export const report = endpoint()("chat/report", byHero({ lineId: someId, reason: z.enum(REPORT_REASONS) }));
