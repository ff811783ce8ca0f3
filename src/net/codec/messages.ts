// What a realm and its clients say over the socket. Start here; encoder.ts and decoder.ts turn snapshots into bytes
// that hold only what has changed.
import * as z from "zod/mini";
import type { AdventureContent } from "../../data/kinds.ts";
import type { Point } from "../../data/schemas/fields.ts";
import type { RegionStage } from "../../data/schemas/level.ts";
import type { AdventureNotification, Walk } from "../../game/adventure/contract.ts";
import type { SetPieceView, Spot } from "../../game/adventure/region-view.ts";
import type { Now } from "../../progress/hero/clock.ts";
import { playerCommand } from "../../progress/hero/commands.ts";
import type { Hero } from "../../progress/hero/hero.ts";
import { IDLE, MOVE_PARTS } from "../../world/command.ts";
import type { Command } from "../../world/state.ts";
import type { Details } from "../api/endpoint.ts";
import type { Push } from "../api/pushes.ts";

/** A client of another version is turned away, and updates itself. */
export const WIRE_VERSION = 2;
/** The server sends a world at least every this many steps. Regions are most of its work, and their foes the least hurried. */
export const FRAME_STEPS = { fight: 4, region: 6 } as const;
/** A client sends its commands in threes. */
export const COMMANDS_A_MESSAGE = 3;
/** The Colyseus message type that all travel under. A client's are JSON in UTF-8. */
export const CHANNEL = 0;
export const MOST_MESSAGE_BYTES = 4096;
const MOST_COMMANDS = 12;
const SLOTS = 8;

const id = z.string().check(z.maxLength(128));
const axis = z.int().check(z.gte(-MOVE_PARTS), z.lte(MOVE_PARTS));
/** A run east and south, and the presses as bits: jump, strike, dodge, and above them the skill's slot plus one. */
const packedCommand = z.tuple([axis, axis, z.int().check(z.gte(0), z.lt(8 * (SLOTS + 1)))]);
export type PackedCommand = z.output<typeof packedCommand>;

export function packCommand({ moveX, moveZ, jump, strike, dodge, skill }: Command): PackedCommand {
  const presses = Number(jump) + 2 * Number(strike) + 4 * Number(dodge) + 8 * ((skill ?? -1) + 1);
  return [Math.round(moveX * MOVE_PARTS), Math.round(moveZ * MOVE_PARTS), presses];
}

export function unpackCommand([east, south, presses]: PackedCommand): Command {
  const [jump, strike, dodge] = [Boolean(presses & 1), Boolean(presses & 2), Boolean(presses & 4)];
  return {
    ...IDLE,
    moveX: east / MOVE_PARTS,
    moveZ: south / MOVE_PARTS,
    jump,
    strike,
    dodge,
    skill: presses < 8 ? null : (presses >> 3) - 1,
  };
}

const order = z.union([
  playerCommand,
  z.discriminatedUnion("type", [
    z.strictObject({ type: z.enum(["interact", "stop", "retry", "leave_fight", "wake"]) }),
    z.strictObject({ type: z.literal("walk_to_quest"), quest: id }),
    z.strictObject({ type: z.literal("walk_to_spot"), region: id, key: id }),
    z.strictObject({ type: z.literal("set_auto"), on: z.boolean() }),
    z.strictObject({ type: z.literal("enter_gate"), cursed: z.boolean(), shown: z.optional(id) }),
  ]),
]);

/** All that a client may say. It names no position, hit or reward: those are the server's to decide. */
export const clientMessage = z.discriminatedUnion("type", [
  z.strictObject({ type: z.literal("commands"), commands: z.array(packedCommand).check(z.maxLength(MOST_COMMANDS)) }),
  z.strictObject({ type: z.literal("order"), order }),
  z.strictObject({ type: z.literal("join_fight"), id }),
  z.strictObject({ type: z.literal("claim_mail"), id }),
]);
export type ClientMessage = z.output<typeof clientMessage>;

export type FightKind = "match" | "raid" | "party";
export type FightOutcome = "won" | "lost" | "draw" | "void";

export interface FightStatus {
  readonly kind: FightKind;
  /** All wait until it is 0. */
  readonly startsInS: number;
  readonly secondsLeft: number | null;
  readonly outcome: FightOutcome | null;
}

export interface Neighbour {
  readonly fighterId: number;
  readonly heroId: string;
  readonly name: string;
  readonly level: number;
  readonly guild: string | null;
  readonly inParty: boolean;
}

/** What a player sees beside the world itself. A frame carries the parts that have changed. */
export interface SeatStatus {
  readonly walk: Walk | null;
  readonly auto: boolean;
  readonly potionWaits: Readonly<Record<string, number>>;
  readonly boosts: Readonly<Record<string, number>>;
  readonly spots: readonly Spot[];
  readonly route: readonly Point[];
  readonly setPiece: SetPieceView | null;
  readonly players: readonly Neighbour[];
  readonly fight: FightStatus | null;
}

/** The records that a realm has in place of the shipped ones. */
export type Overrides = Pick<AdventureContent, "items" | "events">;

export function withOverrides(content: AdventureContent, { items, events }: Overrides): AdventureContent {
  return { ...content, items: { ...content.items, ...items }, events: { ...content.events, ...events } };
}

export interface StagedRegion {
  readonly id: string;
  readonly stage: RegionStage;
}

export interface NetFrame {
  readonly shared: Uint8Array;
  readonly own: Uint8Array;
  readonly status?: Partial<SeatStatus>;
}

export type ServerMessage =
  /** The first of a connection. Commands count from here. */
  | { readonly type: "hello"; readonly now: Now; readonly overrides: Overrides; readonly hero: Hero }
  | { readonly type: "overrides"; readonly overrides: Overrides }
  /** It has been stored. `hero` has the fields that have changed. */
  | { readonly type: "progress"; readonly hero: Partial<Hero>; readonly news: readonly AdventureNotification[] }
  /** The hero is in another world, whose frames start with this one. */
  | ({
      readonly type: "enter_world";
      /** Packed JSON. */
      readonly setup: Uint8Array;
      readonly region: StagedRegion | null;
      readonly fighterId: number;
    } & NetFrame)
  | ({ readonly type: "frame" } & NetFrame);

/** The realm's time, where a message tells it: in a greeting, and when a gate has found the client's clock to be off. */
export function realmTimeIn(message: ServerMessage): Now | undefined {
  if (message.type !== "progress") return message.type === "hello" ? message.now : undefined;
  const refusals = message.news.flatMap((notification) =>
    notification.type === "refused" ? [notification.refusal] : [],
  );
  return refusals.find((refusal) => refusal.reason === "covenant_changed")?.now;
}

/** All that a room may say. */
export type RoomMessage =
  | ServerMessage
  | { readonly type: "push"; readonly push: Push }
  /** His party is in that room. */
  | { readonly type: "move"; readonly room: string }
  /** The last of a connection that must not be opened again. */
  | { readonly type: "closed"; readonly reason: string; readonly details: Details };
