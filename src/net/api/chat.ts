import * as z from "zod/mini";
import type { GmAnswer } from "./admin-gm.ts";
import { byHero, someId, typed } from "./company.ts";
import { endpoint } from "./endpoint.ts";

export const MOST_LINE = 200;

export const CHAT_CHANNELS = ["world", "guild", "party"] as const;
export type Channel = (typeof CHAT_CHANNELS)[number];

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

export type ReportableLine = Pick<ChatLine, "id" | "name" | "text" | "at">;

export interface ChatView {
  /** The latest of each of his channels, oldest first. */
  readonly lines: readonly ChatLine[];
  readonly blocked: readonly { readonly id: string; readonly name: string }[];
}

export const getChat = endpoint<ChatView>()("chat/get", byHero({}));
/** A staff command is not said: its answer goes to the sender alone. */
export const sendChat = endpoint<{ line: ChatLine } | { answer: GmAnswer }>()(
  "chat/say",
  byHero({ channel: z.enum(CHAT_CHANNELS), text: typed }),
);
/** Between the two accounts, and so for all their heroes. `lineId` is the line that he is blocked for. */
export const block = endpoint()("chat/block", byHero({ otherId: someId, lineId: z.optional(someId) }));
/** So that a blocked hero can be reported: the line that he was blocked for, then his latest in the asker's channels. */
export const getBlockedLines = endpoint<ReportableLine[]>()("chat/blocked-lines", byHero({ blockId: someId }));
export const unblock = endpoint()("chat/unblock", byHero({ blockId: someId }));
/** An account reports a line once. A second report is refused with what has become of the first. */
export const report = endpoint()("chat/report", byHero({ lineId: someId, reason: z.enum(REPORT_REASONS) }));
