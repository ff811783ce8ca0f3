import * as z from "zod/mini";
import { byHero, type Someone } from "./company.ts";
import { endpoint } from "./endpoint.ts";
import type { Summons } from "./pushes.ts";

export const MODES = ["duel", "pairs"] as const;
export type Mode = (typeof MODES)[number];
export const SIDE_SIZE: Readonly<Record<Mode, number>> = { duel: 1, pairs: 2 };

export interface Standing {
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
  readonly mode: Mode;
  readonly at: number;
  readonly outcome: MatchOutcome;
  readonly change: number;
  readonly against: readonly string[];
}

export type Entry =
  | { readonly state: "waiting"; readonly mode: Mode; readonly since: number; readonly partner: string | null }
  /** `summons` is null once it is too late to enter. */
  | { readonly state: "matched"; readonly mode: Mode; readonly summons: Summons | null };

export interface ArenaView {
  readonly entry: Entry | null;
  readonly standings: Readonly<Record<Mode, Standing>>;
  /** The latest first. */
  readonly matches: readonly PastMatch[];
  /** How many more matches pay today. */
  readonly rewardsLeft: number;
  readonly barredUntil: number | null;
}

const mode = z.enum(MODES);

export const getArena = endpoint<ArenaView>()("arena/get", byHero({}));
export const getLeaderboard = endpoint<(Someone & Standing)[]>()("arena/leaderboard", byHero({ mode }));
/** `together` is for the leader of a party of two, and enters both. */
export const enterArena = endpoint()("arena/enter", byHero({ mode, together: z.boolean() }));
export const cancelArena = endpoint()("arena/cancel", byHero({}));
