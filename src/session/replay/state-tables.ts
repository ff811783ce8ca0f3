// What is filmed of the state. A new field of it does not compile until it has its line here.
// The names are the file's own: a field that is renamed reads as 0 in older films.
import { traitsOf } from "../../combat/targeting.ts";
import type { Body } from "../../data/schemas/card.ts";
import { CUES, type Cue } from "../../data/schemas/move.ts";
import type * as World from "../../world/state.ts";
import { toSeconds } from "../../world/time.ts";
import {
  amount,
  flag,
  following,
  gliding,
  moment,
  now,
  oneOf,
  orNull,
  prop,
  rowOf,
  rowsOf,
  speedOf,
  through,
  unseen,
  type Field,
  type Table,
} from "./fields.ts";

/** In metres. The island is built out to its farthest fighter. */
const FARTHEST = 100;
const COLOUR = /^#[0-9a-f]{6}$/i;

export const whole = amount();
export const word = prop("words");
const bearing = amount(64, 1);
const place = gliding(50, 2, FARTHEST);
const metres = gliding(50, 1, FARTHEST);
const facing = gliding(24, 3, 1);
/** Rounded up, so that the living never read as dead. */
const health = amount(1, undefined, Math.ceil);
const side = oneOf("enemy", "player", "neutral");
const byPlace = (_: unknown, index: number): number => index;

/** A list of plain values, each kept by its place. */
export function valuesOf<T>(name: string, value: Field<T>): Field<T[]> {
  const table: Table<{ value: T }> = { name, fields: { value }, keyOf: byPlace };
  return through(
    rowsOf(table),
    (values) => values.map((each) => ({ value: each })),
    (rows) => rows.map((row) => row.value),
  );
}

export const ACTION: Table<World.Action> = {
  name: "actions",
  fields: {
    move: prop("moves"),
    blow: whole,
    aimX: bearing,
    aimZ: bearing,
    startTick: moment,
    strikeTick: moment,
    recoverTick: moment,
    endTick: moment,
  },
};

const KNOCK: Table<NonNullable<World.Fighter["knock"]>> = {
  name: "knocks",
  fields: { vx: amount(1, 100), vz: amount(1, 100), endTick: moment },
};

const CORE: Table<World.Fighter["core"]> = {
  name: "cores",
  fields: { primed: flag, open: flag, closesAtS: amount(60) },
};

export const FIGHTER: Table<World.Fighter> = {
  name: "fighters",
  fields: {
    id: whole,
    side,
    role: word,
    boss: flag,
    bornTick: moment,
    diedTick: orNull(whole),
    swarm: orNull(whole),
    card: prop("cards"),
    // A card without a body does not get into a film.
    body: following(({ card }: World.Fighter) => card.body as Body),
    cap: following(({ card }: World.Fighter) => card.cap ?? null),
    traits: following(({ card, boss }: World.Fighter) => traitsOf(card, boss)),
    // The playback fills it from the hits.
    ledger: following(({ ledger }: Partial<World.Fighter>) => ledger ?? []),
    tint: through(
      orNull(word),
      (tint) => tint,
      (tint) => COLOUR.exec(tint ?? "")?.[0] ?? null,
    ),
    hp: health,
    barrier: health,
    mana: gliding(2, 1),
    stamina: gliding(2, 1),
    x: place,
    y: metres,
    z: place,
    vx: speedOf("x"),
    vy: speedOf("y"),
    vz: speedOf("z"),
    faceX: facing,
    faceZ: facing,
    grounded: flag,
    knock: orNull(rowOf(KNOCK)),
    action: orNull(rowOf(ACTION)),
    targetId: orNull(whole),
    mind: oneOf("chase", "idle", "patrol", "home"),
    lastHurtTick: orNull(whole),
    staggeredUntilTick: whole,
    safeUntilTick: whole,
    needsLight: flag,
    lit: flag,
    core: rowOf(CORE),
    phase: amount(1, 100),
    shroud: amount(100, 1),
    // The hero's own are in the frame.
    moveReadyTicks: unseen({}),
    readyAtS: unseen([]),
    seenHits: unseen({}),
    sway: unseen(null),
    jumpsUntilTick: unseen(0),
    round: unseen([]),
    roundIndex: unseen(0),
    corner: unseen(null),
    taunts: unseen([]),
    emergencies: unseen([]),
    plainDueS: unseen(null),
    healed: unseen(0),
    restsUntilTick: unseen(0),
    criticalMeter: unseen(0),
    owedMove: unseen(null),
    skills: unseen([]),
    wish: unseen(null),
    jumpWantedUntilTick: unseen(0),
    chain: unseen({ next: 0, untilTick: 0 }),
  },
};

const PLAIN: Table<NonNullable<World.Attack["plain"]>> = {
  name: "plain",
  fields: { targetId: orNull(whole), atS: unseen(0) },
};

export const ATTACK: Table<World.Attack> = {
  name: "attacks",
  fields: {
    id: whole,
    sourceId: whole,
    side,
    move: prop("moves"),
    shape: prop("shapes"),
    x: place,
    z: place,
    dirX: gliding(128, 2, 1),
    dirZ: gliding(128, 2, 1),
    markTick: moment,
    releaseTick: moment,
    strikeTick: moment,
    endTick: moment,
    reachM: amount(10, FARTHEST),
    plain: orNull(rowOf(PLAIN)),
    victimIds: unseen([]),
  },
};

export const BRAZIER: Table<World.Brazier> = {
  name: "braziers",
  fields: { x: place, z: place, radiusM: metres, lit: flag, changedTick: whole },
};

const LIGHT: Table<World.LightRing> = {
  name: "lights",
  fields: { x: place, z: place, radiusM: metres },
  keyOf: byPlace,
};

const FIELD: Table<World.Field> = {
  name: "fields",
  fields: {
    x: place,
    z: place,
    sourceId: whole,
    side,
    abilityIndex: whole,
    // A film may name a cue that the picture no longer knows.
    cue: {
      ...orNull(word),
      read: (index, { props }): Cue | null => CUES.find((cue) => cue === props.words[index - 1]) ?? null,
    },
    radiusM: metres,
    startTick: moment,
    endTick: moment,
  },
};

const ARRIVALS: Table<World.SwarmState["arrivals"]> = {
  name: "arrivals",
  fields: { count: whole, nextS: orNull(whole), step: unseen(0), integral: unseen(0) },
};

const SWARM: Table<World.SwarmState> = {
  name: "swarms",
  fields: {
    side,
    startTick: moment,
    arrivals: rowOf(ARRIVALS),
    waiting: whole,
    spawn: unseen({ card: "", count: 1, at: { x: 0, z: 0 } }),
  },
};

const TALLY: Table<World.Tally> = {
  name: "tally",
  fields: { kills: whole, dealtBy: unseen([]), dealtTo: unseen([]), takenFrom: unseen([]) },
};

export const STATE: Table<World.WorldState> = {
  name: "state",
  fields: {
    tick: now,
    clockS: following(({ tick }: World.WorldState) => toSeconds(tick)),
    status: oneOf("running", "won", "lost"),
    endedTick: orNull(whole),
    coins: whole,
    // A film without a hero is refused.
    fighters: rowsOf(FIGHTER) as Field<World.WorldState["fighters"]>,
    attacks: rowsOf(ATTACK),
    lights: rowsOf(LIGHT),
    fields: rowsOf(FIELD),
    braziers: rowsOf(BRAZIER),
    swarms: rowsOf(SWARM),
    gateLit: flag,
    gate: oneOf("far", "near", "touching"),
    curseM: metres,
    wave: amount(1, 100_000),
    waveTick: whole,
    nextWaveTick: orNull(whole),
    offer: through(
      valuesOf("offer", word),
      (offer) => offer ?? [],
      (ids) => (ids.length > 0 ? ids : null),
    ),
    upgrades: valuesOf("upgrades", word),
    tally: rowOf(TALLY),
    random: unseen(0),
    nextId: unseen(0),
    effects: unseen([]),
  },
};
