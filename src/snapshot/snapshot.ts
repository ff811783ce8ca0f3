// Tables that say how each field of a world's state and events is kept, for replays and the network alike. Start here;
// fields.ts has the kinds of field.
import type { LedgerRow } from "../combat/hit.ts";
import type { WorldEvent } from "../world/events.ts";
import { heroOf } from "../world/fighters/fighters.ts";
import type { WorldState, WorldView } from "../world/state.ts";
import { toSeconds, toSteps } from "../world/time.ts";
import {
  booleanField,
  following,
  moment,
  oneOf,
  orNull,
  quantized,
  rowOf,
  rowsOf,
  through,
  unseen,
  type SnapshotField,
  type SnapshotTable,
} from "./fields.ts";
import {
  ACTION,
  ACTION_REF,
  ATTACK,
  BRAZIER,
  FIGHTER,
  integerField,
  listField,
  STATE,
  wordField,
} from "./state-tables.ts";

type EventType = WorldEvent["type"];
type EventOf<T extends EventType> = WorldEvent & { readonly type: T };

/** Rounded down, so that it is shown as the same whole number. */
const damage = quantized(10, undefined, Math.floor);

const LEDGER_ROW: SnapshotTable<LedgerRow> = {
  name: "ledger",
  fields: {
    sourceId: through(integerField, Number, String),
    t_s: through(moment, toSteps, toSeconds),
    rawDamage: damage,
    appliedDamage: damage,
    preventedDamage: following((row: LedgerRow) => row.rawDamage - row.appliedDamage),
    multiplier: quantized(100, 1),
    recentSample: integerField,
    threshold: orNull(integerField),
    hitId: unseen(""),
    healthBefore: damage,
    healthAfter: damage,
  },
};

const fighter = rowOf(FIGHTER);
const action = rowOf(ACTION);
const attack = rowOf(ATTACK);
const row = rowOf(LEDGER_ROW);

/** What is filmed of each event. The events of one tick come back in this order. */
const EVENT_FIELDS: { readonly [T in EventType]: SnapshotTable<Omit<EventOf<T>, "type">>["fields"] } = {
  wave: { wave: integerField },
  spawn: { fighter },
  noticed: { fighter },
  refused: {
    action: through(
      orNull(integerField),
      (slot) => (slot === "dodge" ? null : slot),
      (slot) => slot ?? "dodge",
    ),
    reason: oneOf("cooldown", "mana"),
  },
  move: { fighter, action },
  mark: { attack },
  jump: { fighter },
  land: { fighter },
  release: { fighter, action },
  impact: { attack },
  core_opened: { fighter },
  core_closed: { fighter },
  hit: {
    attacker: fighter,
    victim: fighter,
    row,
    critical: booleanField,
    blocked: booleanField,
    absorbed: damage,
    weakPoint: booleanField,
    capped: booleanField,
    shrouded: booleanField,
    dirX: quantized(8, 1),
    dirZ: quantized(8, 1),
  },
  dot: { fighter, row, cause: oneOf("environment", "curse", "trigger") },
  heal: { fighter, amount: damage },
  evaded: { fighter },
  stagger: { fighter },
  death: { fighter },
  structure_fell: { fighter },
  coins: { change: integerField, fighter },
  phase: { fighter },
  brazier: { brazier: rowOf(BRAZIER) },
  time_gate: { index: integerField },
  offer: {},
  upgrade: { upgradeId: wordField },
  lesson: {},
  say: { ...ACTION_REF, heroId: orNull(integerField) },
  gate_lit: {},
  gate_touched: {},
  ended: { status: oneOf("lost", "won") },
};

export const EVENTS = Object.fromEntries(
  Object.entries(EVENT_FIELDS).map(([type, fields]) => [
    type,
    { name: `on_${type}`, fields: { type: unseen(type), ...fields } },
  ]),
) as unknown as { readonly [T in EventType]: SnapshotTable<EventOf<T>> };

const EVENT_TABLES = Object.entries(EVENTS) as [EventType, SnapshotTable<WorldEvent>][];

const everyEvent: SnapshotField<readonly WorldEvent[]> = {
  tables: EVENT_TABLES.map(([, table]) => table),
  write(events, writing) {
    for (const type of new Set(events.map((event) => event.type))) {
      writing.list(
        EVENTS[type] as SnapshotTable<WorldEvent>,
        events.filter((event) => event.type === type),
      );
    }
    return undefined;
  },
  read: (_, reading) => EVENT_TABLES.flatMap(([, table]) => reading.list(table)),
};

/** One tick of a film. */
export interface Snapshot {
  readonly state: WorldState;
  readonly events: readonly WorldEvent[];
  /** The hero's cooldowns, which are the only ones shown. */
  readonly moveReadyTicks: { readonly move: string; readonly tick: number }[];
  readonly readyAtS: number[];
}

export const WORLD_SNAPSHOT: SnapshotTable<Snapshot> = {
  name: "frame",
  fields: {
    state: rowOf(STATE),
    events: everyEvent,
    moveReadyTicks: rowsOf({
      name: "cooldowns",
      fields: { move: wordField, tick: integerField },
      keyOf: ({ move }) => move,
    }),
    readyAtS: listField("abilities", through(integerField, toSteps, toSeconds)),
  },
};

export function takeSnapshot(world: WorldView, events: readonly WorldEvent[]): Snapshot {
  const { moveReadyTicks, readyAtS } = heroOf(world);
  const cooldowns = Object.entries(moveReadyTicks).map(([move, tick]) => ({ move, tick }));
  return { state: world.state, events, moveReadyTicks: cooldowns, readyAtS };
}
