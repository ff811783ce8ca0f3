import * as z from "zod/mini";
import { byHero, type Someone } from "./company.ts";
import { endpoint } from "./endpoint.ts";
import type { Summons } from "./pushes.ts";

export const MATCH_MODES = ["duel", "pairs"] as const;
export type MatchMode = (typeof MATCH_MODES)[number];
export const SIDE_SIZE: Readonly<Record<MatchMode, number>> = { duel: 1, pairs: 2 };

export interface ArenaRanking {
  readonly rating: number;
  readonly wins: number;
  readonly losses: number;
  readonly draws: number;
  /** Equal ratings share one. Null before his first match. */
  readonly place: number | null;
}

export type MatchOutcome = "won" | "lost" | "draw" | "void" | "absent";

export interface PastMatch {
  readonly id: string;
  readonly mode: MatchMode;
  readonly at: number;
  readonly outcome: MatchOutcome;
  readonly change: number;
  readonly against: readonly string[];
}

export type QueueEntry =
  | { readonly state: "waiting"; readonly mode: MatchMode; readonly since: number; readonly partner: string | null }
  /** `summons` is null once it is too late to enter. */
  | { readonly state: "matched"; readonly mode: MatchMode; readonly summons: Summons | null };

export interface ArenaView {
  readonly entry: QueueEntry | null;
  readonly standings: Readonly<Record<MatchMode, ArenaRanking>>;
  /** The latest first. */
  readonly matches: readonly PastMatch[];
  /** How many more matches pay today. */
  readonly rewardsLeft: number;
  readonly barredUntil: number | null;
}

const mode = z.enum(MATCH_MODES);

export const getArena = endpoint<ArenaView>()("arena/get", byHero({}));
export const getLeaderboard = endpoint<(Someone & ArenaRanking)[]>()("arena/leaderboard", byHero({ mode }));
/** `together` is for the leader of a party of two, and enters both. */
export const enterArena = endpoint()("arena/enter", byHero({ mode, together: z.boolean() }));
export const cancelArena = endpoint()("arena/cancel", byHero({}));
