import type { WorldEvent } from "../../../world/events.ts";
import type { Fighter, Wish, WorldState } from "../../../world/state.ts";
import { amount, flag, orNull, rowOf, through, type Table } from "../../replay/fields.ts";
import { FRAME } from "../../replay/script.ts";
import { ACTION, whole } from "../../replay/state-tables.ts";

/** What everyone in a world is told of it. */
export interface Shared {
  readonly state: WorldState;
  /** Of all the steps since the last frame. */
  readonly events: readonly WorldEvent[];
}

export const SHARED: Table<Shared> = {
  name: "shared",
  fields: { state: FRAME.fields.state, events: FRAME.fields.events },
};

type Motion = "x" | "y" | "z" | "vy" | "faceX" | "faceZ" | "grounded" | "knock" | "action" | "wish" | "chain";
type Waits = "jumpsUntilTick" | "jumpWantedUntilTick" | "staggeredUntilTick" | "safeUntilTick";

/** What a player alone is told of his hero: all that his client needs to foresee the next steps. */
export interface Own extends Pick<Fighter, Motion | Waits | "mana" | "readyAtS"> {
  /** How many of his commands the world has taken. */
  readonly taken: number;
  readonly moveReadyTicks: { readonly move: string; readonly tick: number }[];
}

const fine = amount(2048);
const PRESSES = ["strike", "dodge"] as const;

const KNOCK: Table<NonNullable<Fighter["knock"]>> = { name: "knock", fields: { vx: fine, vz: fine, endTick: whole } };
const CHAIN: Table<Fighter["chain"]> = { name: "chain", fields: { next: whole, untilTick: whole } };
const WISH: Table<Wish> = {
  name: "wish",
  fields: {
    action: through<Wish["action"], number>(
      whole,
      (action) => (typeof action === "number" ? action + PRESSES.length : PRESSES.indexOf(action)),
      (number) => PRESSES[number] ?? number - PRESSES.length,
    ),
    untilTick: whole,
  },
};
const OWN_ACTION: typeof ACTION = { name: "action", fields: { ...ACTION.fields, aimX: fine, aimZ: fine } };

export const OWN: Table<Own> = {
  name: "own",
  fields: {
    taken: whole,
    x: fine,
    y: fine,
    z: fine,
    vy: fine,
    faceX: fine,
    faceZ: fine,
    grounded: flag,
    knock: orNull(rowOf(KNOCK)),
    action: orNull(rowOf(OWN_ACTION)),
    wish: orNull(rowOf(WISH)),
    chain: rowOf(CHAIN),
    jumpsUntilTick: whole,
    jumpWantedUntilTick: whole,
    staggeredUntilTick: whole,
    safeUntilTick: whole,
    mana: amount(10, undefined, Math.floor),
    moveReadyTicks: FRAME.fields.moveReadyTicks,
    readyAtS: FRAME.fields.readyAtS,
  },
};

export function ownOf(hero: Fighter, taken: number): Own {
  const { x, y, z, vy, faceX, faceZ, grounded, knock, action, wish, chain, mana, readyAtS } = hero;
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
    knock,
    action,
    wish,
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
