import type { WorldEvent } from "../../world/events.ts";
import type { Fighter, BufferedInput, WorldState } from "../../world/state.ts";
import { quantized, booleanField, orNull, rowOf, through, type SnapshotTable } from "../../snapshot/fields.ts";
import { WORLD_SNAPSHOT } from "../../snapshot/snapshot.ts";
import { ACTION, integerField } from "../../snapshot/state-tables.ts";

/** What everyone in a world is sent of it. */
export interface Shared {
  readonly state: WorldState;
  /** Of all the steps since the last frame. */
  readonly events: readonly WorldEvent[];
}

export const SHARED: SnapshotTable<Shared> = {
  name: "shared",
  fields: { state: WORLD_SNAPSHOT.fields.state, events: WORLD_SNAPSHOT.fields.events },
};

type Motion =
  "x" | "y" | "z" | "vy" | "faceX" | "faceZ" | "grounded" | "climbing" | "knock" | "action" | "bufferedInput" | "chain";
type Waits = "jumpsUntilTick" | "jumpWantedUntilTick" | "staggeredUntilTick" | "safeUntilTick";

/** What a player alone is sent of his hero: all that his client needs to predict the next steps. */
export interface Own extends Pick<Fighter, Motion | Waits | "mana" | "readyAtS"> {
  /** How many of his commands the world has taken. */
  readonly taken: number;
  readonly moveReadyTicks: { readonly move: string; readonly tick: number }[];
}

const fine = quantized(2048);
const PRESSES = ["strike", "dodge"] as const;

const KNOCK: SnapshotTable<NonNullable<Fighter["knock"]>> = {
  name: "knock",
  fields: { vx: fine, vz: fine, endTick: integerField },
};
const CHAIN: SnapshotTable<Fighter["chain"]> = {
  name: "chain",
  fields: { next: integerField, untilTick: integerField },
};
const BUFFERED_INPUT: SnapshotTable<BufferedInput> = {
  name: "bufferedInput",
  fields: {
    action: through<BufferedInput["action"], number>(
      integerField,
      (action) => (typeof action === "number" ? action + PRESSES.length : PRESSES.indexOf(action)),
      (number) => PRESSES[number] ?? number - PRESSES.length,
    ),
    untilTick: integerField,
  },
};
const OWN_ACTION: typeof ACTION = { name: "action", fields: { ...ACTION.fields, aimX: fine, aimZ: fine } };

export const OWN: SnapshotTable<Own> = {
  name: "own",
  fields: {
    taken: integerField,
    x: fine,
    y: fine,
    z: fine,
    vy: fine,
    faceX: fine,
    faceZ: fine,
    grounded: booleanField,
    climbing: booleanField,
    knock: orNull(rowOf(KNOCK)),
    action: orNull(rowOf(OWN_ACTION)),
    bufferedInput: orNull(rowOf(BUFFERED_INPUT)),
    chain: rowOf(CHAIN),
    jumpsUntilTick: integerField,
    jumpWantedUntilTick: integerField,
    staggeredUntilTick: integerField,
    safeUntilTick: integerField,
    mana: quantized(10, undefined, Math.floor),
    moveReadyTicks: WORLD_SNAPSHOT.fields.moveReadyTicks,
    readyAtS: WORLD_SNAPSHOT.fields.readyAtS,
  },
};

export function ownOf(hero: Fighter, taken: number): Own {
  const { x, y, z, vy, faceX, faceZ, grounded, climbing, knock, action, bufferedInput, chain, mana, readyAtS } = hero;
  const { jumpsUntilTick, jumpWantedUntilTick, staggeredUntilTick, safeUntilTick } = hero;
  // Named one by one, since copying a whole fighter costs more than all the rest of his frame.
  return {
    x,
    y,
    z,
    vy,
    faceX,
    faceZ,
    grounded,
    climbing,
    knock,
    action,
    bufferedInput,
    chain,
    mana,
    readyAtS,
    jumpsUntilTick,
    jumpWantedUntilTick,
    staggeredUntilTick,
    safeUntilTick,
    taken,
    moveReadyTicks: Object.entries(hero.moveReadyTicks).map(([move, tick]) => ({ move, tick })),
  };
}
