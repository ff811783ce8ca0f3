import type { LedgerRow } from "../../combat/hit.ts";
import type { WorldEvent } from "../../world/events.ts";
import { heroOf } from "../../world/fighters.ts";
import type { WorldState } from "../../world/state.ts";
import { toSeconds, toSteps } from "../../world/time.ts";
import { amount, flag, following, moment, oneOf, orNull, rowOf, rowsOf, through, unseen } from "./fields.ts";
import type { Field, Table } from "./fields.ts";
import { ACTION, ATTACK, BRAZIER, FIGHTER, STATE, valuesOf, whole, word } from "./state-tables.ts";

type EventType = WorldEvent["type"];
type EventOf<T extends EventType> = WorldEvent & { readonly type: T };

/** Rounded down, so that it is shown as the same whole number. */
const damage = amount(10, undefined, Math.floor);

const LEDGER_ROW: Table<LedgerRow> = {
  name: "ledger",
  fields: {
    sourceId: through(whole, Number, String),
    t_s: through(moment, toSteps, toSeconds),
    rawDamage: damage,
    appliedDamage: damage,
    preventedDamage: following((row: LedgerRow) => row.rawDamage - row.appliedDamage),
    multiplier: amount(100, 1),
    recentSample: whole,
    threshold: orNull(whole),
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
const EVENT_FIELDS: { readonly [T in EventType]: Table<Omit<EventOf<T>, "type">>["fields"] } = {
  wave: { wave: whole },
  spawn: { fighter },
  noticed: { fighter },
  refused: {
    action: through(
      orNull(whole),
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
    critical: flag,
    blocked: flag,
    absorbed: damage,
    weakPoint: flag,
    capped: flag,
    shrouded: flag,
    dirX: amount(8, 1),
    dirZ: amount(8, 1),
  },
  dot: { fighter, row, cause: oneOf("environment", "curse") },
  heal: { fighter, amount: damage },
  evaded: { fighter },
  stagger: { fighter },
  death: { fighter },
  coins: { change: whole, fighter },
  phase: { fighter },
  brazier: { brazier: rowOf(BRAZIER) },
  time_gate: { index: whole },
  offer: {},
  upgrade: { upgradeId: word },
  lesson: {},
  gate_lit: {},
  gate_touched: {},
  ended: { status: oneOf("lost", "won") },
};

export const EVENTS = Object.fromEntries(
  Object.entries(EVENT_FIELDS).map(([type, fields]) => [
    type,
    { name: `on_${type}`, fields: { type: unseen(type), ...fields } },
  ]),
) as unknown as { readonly [T in EventType]: Table<EventOf<T>> };

const EVENT_TABLES = Object.entries(EVENTS) as [EventType, Table<WorldEvent>][];

const everyEvent: Field<readonly WorldEvent[]> = {
  tables: EVENT_TABLES.map(([, table]) => table),
  write(events, writing) {
    for (const type of new Set(events.map((event) => event.type))) {
      writing.list(
        EVENTS[type] as Table<WorldEvent>,
        events.filter((event) => event.type === type),
      );
    }
    return undefined;
  },
  read: (_, reading) => EVENT_TABLES.flatMap(([, table]) => reading.list(table)),
};

/** One tick of a film. */
export interface Frame {
  readonly state: WorldState;
  readonly events: readonly WorldEvent[];
  /** The hero's cooldowns, which are the only ones shown. */
  readonly moveReadyTicks: { readonly move: string; readonly tick: number }[];
  readonly readyAtS: number[];
}

export const FRAME: Table<Frame> = {
  name: "frame",
  fields: {
    state: rowOf(STATE),
    events: everyEvent,
    moveReadyTicks: rowsOf({ name: "cooldowns", fields: { move: word, tick: whole }, keyOf: ({ move }) => move }),
    readyAtS: valuesOf("abilities", through(whole, toSteps, toSeconds)),
  },
};

export function frameOf(state: WorldState, events: readonly WorldEvent[]): Frame {
  const { moveReadyTicks, readyAtS } = heroOf(state);
  const cooldowns = Object.entries(moveReadyTicks).map(([move, tick]) => ({ move, tick }));
  return { state, events, moveReadyTicks: cooldowns, readyAtS };
}
