import * as z from "zod/mini";
import { hashValue } from "../data/hash.ts";
import type { Content } from "../data/kinds.ts";
import type { Side, WorldState } from "../world/state.ts";
import { toSeconds } from "../world/time.ts";
import { createWorld } from "../world/create.ts";
import { NO_ASSISTS, setupOf, type Room } from "./room.ts";
import { RoomSession } from "./session.ts";

export const TRIAL_FORMAT = "castle-war-trial";
export const TRIAL_VERSION = 1;

/** Why the game may end a battle otherwise than the simulator, the weightiest first. */
export const DIFFERENCES = [
  "thinned",
  "bundle",
  "difficulty",
  "heroFall",
  "places",
  "moves",
  "plainHero",
  "extras",
  "turns",
  "calm",
  "fastHits",
  "wholeHits",
  "targets",
  "standIn",
] as const;
export type TrialDifference = (typeof DIFFERENCES)[number];

const bySide = z.strictObject({ player: z.number(), enemy: z.number() });

/** How a battle ended, in the terms that the simulator and the game share. */
const tally = z.strictObject({
  state: z.enum(["win", "lose", "draw"]),
  timeS: z.number(),
  hpLeft: bySide,
  enemiesFallen: z.number(),
});
export type TrialResult = z.output<typeof tally>;

const attempt = z.extend(tally, { state: z.enum(["win", "lose", "draw", "stopped"]), usedAuto: z.boolean() });
export type Attempt = z.output<typeof attempt>;

const changes = z.record(z.string(), z.record(z.string(), z.unknown()));
type Changes = z.output<typeof changes>;

/** A battle that the studio hands to the game. */
export const trial = z.strictObject({
  format: z.literal(TRIAL_FORMAT),
  version: z.literal(TRIAL_VERSION),
  /** `trialId` of its room and changes, which so cannot be damaged unnoticed. */
  id: z.string(),
  openedAtMs: z.number(),
  /** The hash of the shipped content that `changes` lie on. */
  shippedHash: z.string(),
  scenarioHash: z.string(),
  /** Whether drafts or a Run Package bring anything that the game does not ship. */
  drafted: z.boolean(),
  /** The `#…` of the studio's page that it came from. */
  studioRoute: z.string(),
  changes,
  room: z.strictObject({
    mode: z.string(),
    encounter: z.string(),
    bundle: z.string(),
    seed: z.int(),
    difficulty: z.string(),
    hero: z.string(),
    skills: z.array(z.string()),
  }),
  /** Whether the bot starts at the controls. */
  byBot: z.boolean(),
  forecast: tally,
  differences: z.array(z.enum(DIFFERENCES)),
  /** The latest last. */
  attempts: z.array(attempt),
});
export type Trial = z.output<typeof trial>;

export function trialId({ changes, room }: Pick<Trial, "changes" | "room">): string {
  return hashValue({ changes, room });
}

function kindsOf(content: Content): [string, Readonly<Record<string, unknown>>][] {
  return Object.entries<unknown>(content).flatMap(([kind, value]) =>
    typeof value === "object" && value !== null ? [[kind, value as Record<string, unknown>]] : [],
  );
}

/** The records of each collection, and the fields of each table, in which `content` differs from `shipped`. */
export function changesOver(shipped: Content, content: Content): Changes {
  const before = new Map(kindsOf(shipped));
  const changed = kindsOf(content).map(([kind, parts]) => {
    const differs = ([key, part]: [string, unknown]): boolean =>
      JSON.stringify(part) !== JSON.stringify(before.get(kind)?.[key]);
    return [kind, Object.entries(parts).filter(differs)] as const;
  });
  return Object.fromEntries(
    changed.flatMap(([kind, parts]) => (parts.length > 0 ? [[kind, Object.fromEntries(parts)]] : [])),
  );
}

export function contentOfTrial(shipped: Content, { changes, id }: Trial): Content {
  const before = new Map(kindsOf(shipped));
  // Some changes are to kinds that the game loads later, such as effects, and they are kept too.
  const merged = Object.entries(changes).map(([kind, parts]) => [kind, { ...before.get(kind), ...parts }] as const);
  return { ...shipped, ...Object.fromEntries(merged), hash: id };
}

/**
 * The game's fights have no time limit, but a trial is a draw at the config's, as in the simulator. It is played
 * without the player's assists, which would change the caps that are on trial.
 */
export function trialSession(content: Content, room: Room): RoomSession {
  const setup = setupOf(content, room, NO_ASSISTS);
  const timeLimit = { afterS: setup.config.time_limit_s, winner: null };
  return new RoomSession(createWorld({ ...setup, ruleset: { kind: "encounter", timeLimit } }), room);
}

function endingOf({ status, winner }: WorldState): Attempt["state"] {
  return status === "running" ? "stopped" : status === "won" ? "win" : winner === null ? "draw" : "lose";
}

/** As in the simulator, a side's health counts those who wait in its swarms. */
export function attemptOf(session: RoomSession): Attempt {
  const { setup, state, usedAuto } = session;
  const hpLeft = (side: Side): number =>
    [
      ...state.fighters.map((fighter) => (fighter.side === side ? fighter.hp : 0)),
      ...state.swarms.map((swarm) =>
        swarm.side === side ? swarm.waiting * (setup.cards[swarm.spawn.card]?.stats.hp_max ?? 0) : 0,
      ),
    ].reduce((sum, hp) => sum + hp, 0);
  return {
    state: endingOf(state),
    timeS: toSeconds(state.endedTick ?? state.tick),
    hpLeft: { player: hpLeft("player"), enemy: hpLeft("enemy") },
    enemiesFallen: state.tally.kills,
    usedAuto,
  };
}
