// What is filmed of the state. A new field of it does not compile until it has its line here.
// The names are the file's own: a field that is renamed reads as 0 in older films.
import { traitsOf } from "../combat/targeting.ts";
import type { Body } from "../data/schemas/card.ts";
import type * as World from "../world/state.ts";
import { toSeconds } from "../world/time.ts";
import type { PendingAction, TimedStatus, TriggerState, Zone } from "../world/triggers/state.ts";
import {
  quantized,
  booleanField,
  following,
  gliding,
  moment,
  now,
  oneOf,
  orNull,
  propField,
  rowOf,
  rowsOf,
  speedOf,
  through,
  unseen,
  type SnapshotField,
  type SnapshotTable,
} from "./fields.ts";

/** In metres. The island is built out to its farthest fighter. */
const FARTHEST = 150;
const COLOUR = /^#[0-9a-f]{6}$/i;

export const integerField = quantized();
export const wordField = propField("words");
const bearing = quantized(64, 1);
const place = gliding(50, 2, FARTHEST);
const metres = gliding(50, 1, FARTHEST);
const facing = gliding(24, 3, 1);
/** Rounded up, so that the living never read as dead. */
const health = quantized(1, undefined, Math.ceil);
const side = through<World.Side, string>(wordField, String, (word) =>
  /^(player|neutral|team\d+)$/.test(word) ? (word as World.Side) : "enemy",
);
const byPlace = (_: unknown, index: number): number => index;

/** A list of plain values, each kept by its place. */
export function listField<T>(name: string, value: SnapshotField<T>): SnapshotField<T[]> {
  const table: SnapshotTable<{ value: T }> = { name, fields: { value }, keyOf: byPlace };
  return through(
    rowsOf(table),
    (values) => values.map((each) => ({ value: each })),
    (rows) => rows.map((row) => row.value),
  );
}

export const ACTION: SnapshotTable<World.Action> = {
  name: "actions",
  fields: {
    move: propField("moves"),
    blow: integerField,
    aimX: bearing,
    aimZ: bearing,
    startTick: moment,
    strikeTick: moment,
    recoverTick: moment,
    endTick: moment,
  },
};

const KNOCK: SnapshotTable<NonNullable<World.Fighter["knock"]>> = {
  name: "knocks",
  fields: { vx: quantized(1, 100), vz: quantized(1, 100), endTick: moment },
};

const CORE: SnapshotTable<World.Fighter["core"]> = {
  name: "cores",
  fields: { primed: booleanField, open: booleanField, closesAtS: quantized(60) },
};

export const FIGHTER: SnapshotTable<World.Fighter> = {
  name: "fighters",
  fields: {
    id: integerField,
    side,
    role: wordField,
    boss: booleanField,
    bornTick: moment,
    diedTick: orNull(integerField),
    swarm: orNull(integerField),
    structure: orNull(wordField),
    card: propField("cards"),
    // A card without a body does not get into a film.
    body: following(({ card }: World.Fighter) => card.body as Body),
    cap: following(({ card }: World.Fighter) => card.cap ?? null),
    traits: following(({ card, boss }: World.Fighter) => traitsOf(card, boss)),
    // The playback fills it from the hits.
    ledger: following(({ ledger }: Partial<World.Fighter>) => ledger ?? []),
    tint: through(
      orNull(wordField),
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
    grounded: booleanField,
    climbing: booleanField,
    knock: orNull(rowOf(KNOCK)),
    action: orNull(rowOf(ACTION)),
    targetId: orNull(integerField),
    aiState: oneOf("chase", "idle", "patrol", "home"),
    lastHurtTick: orNull(integerField),
    staggeredUntilTick: integerField,
    safeUntilTick: integerField,
    needsLight: booleanField,
    lit: booleanField,
    core: rowOf(CORE),
    phase: quantized(1, 100),
    shroud: quantized(100, 1),
    slow: quantized(1000, 1),
    // The hero's own are in the frame.
    moveReadyTicks: unseen({}),
    readyAtS: unseen([]),
    seenHits: unseen({}),
    sway: unseen(null),
    jumpsUntilTick: unseen(0),
    patrol: unseen([]),
    patrolIndex: unseen(0),
    waypoint: unseen(null),
    taunts: unseen([]),
    emergencies: unseen([]),
    plainDueS: unseen(null),
    healed: unseen(0),
    restsUntilTick: unseen(0),
    criticalMeter: unseen(0),
    owedMove: unseen(null),
    skills: unseen([]),
    bufferedInput: unseen(null),
    jumpWantedUntilTick: unseen(0),
    chain: unseen({ next: 0, untilTick: 0 }),
  },
};

const PLAIN: SnapshotTable<NonNullable<World.Attack["plain"]>> = {
  name: "plain",
  fields: { targetId: orNull(integerField), atS: unseen(0) },
};

export const ATTACK: SnapshotTable<World.Attack> = {
  name: "attacks",
  fields: {
    id: integerField,
    sourceId: integerField,
    side,
    move: propField("moves"),
    shape: propField("shapes"),
    x: place,
    y: metres,
    liftM: quantized(20, 30),
    slope: quantized(200, 100),
    z: place,
    dirX: gliding(128, 2, 1),
    dirZ: gliding(128, 2, 1),
    markTick: moment,
    releaseTick: moment,
    strikeTick: moment,
    endTick: moment,
    reachM: quantized(10, FARTHEST),
    plain: orNull(rowOf(PLAIN)),
    victimIds: unseen([]),
  },
};

export const BRAZIER: SnapshotTable<World.Brazier> = {
  name: "braziers",
  fields: { x: place, z: place, radiusM: metres, lit: booleanField, changedTick: integerField },
};

const LIGHT: SnapshotTable<World.LightRing> = {
  name: "lights",
  fields: { x: place, z: place, radiusM: metres },
  keyOf: byPlace,
};

const FIELD: SnapshotTable<World.Field> = {
  name: "fields",
  fields: {
    x: place,
    y: metres,
    z: place,
    sourceId: integerField,
    side,
    abilityIndex: integerField,
    cue: orNull(wordField),
    radiusM: metres,
    startTick: moment,
    endTick: moment,
  },
};

export const ACTION_REF = { trigger: integerField, action: integerField };

const TRIGGER: SnapshotTable<TriggerState> = {
  name: "triggers",
  fields: { timesFired: integerField, lastFiredTick: integerField, spentIds: unseen([]), spawnedIds: unseen([]) },
};

const PENDING_ACTION: SnapshotTable<PendingAction> = {
  name: "pendingActions",
  fields: { ...ACTION_REF, dueTick: moment, nth: integerField, subjectIds: unseen([]) },
};

const ZONE: SnapshotTable<Zone> = {
  name: "zones",
  fields: {
    ...ACTION_REF,
    x: place,
    y: metres,
    z: place,
    radiusM: metres,
    heightM: metres,
    outside: booleanField,
    onTerrain: booleanField,
    markTick: moment,
    startTick: moment,
    endTick: orNull(integerField),
  },
};

const STATUS: SnapshotTable<TimedStatus> = {
  name: "statuses",
  fields: { ...ACTION_REF, fighterId: integerField, endTick: moment },
};

const ARRIVALS: SnapshotTable<World.SwarmState["arrivals"]> = {
  name: "arrivals",
  fields: { count: integerField, nextS: orNull(integerField), step: unseen(0), integral: unseen(0) },
};

const SWARM: SnapshotTable<World.SwarmState> = {
  name: "swarms",
  fields: {
    side,
    startTick: moment,
    arrivals: rowOf(ARRIVALS),
    waiting: integerField,
    spawn: unseen({ card: "", count: 1, at: { x: 0, z: 0 } }),
  },
};

const TALLY: SnapshotTable<World.Tally> = {
  name: "tally",
  fields: { kills: integerField, dealtBy: unseen([]), dealtTo: unseen([]), takenFrom: unseen([]) },
};

export const STATE: SnapshotTable<World.WorldState> = {
  name: "state",
  fields: {
    tick: now,
    clockS: following(({ tick }: World.WorldState) => toSeconds(tick)),
    status: oneOf("running", "won", "lost"),
    endedTick: orNull(integerField),
    coins: integerField,
    fighters: rowsOf(FIGHTER),
    fallenStructures: listField("fallen", wordField),
    attacks: rowsOf(ATTACK),
    lights: rowsOf(LIGHT),
    fields: rowsOf(FIELD),
    braziers: rowsOf(BRAZIER),
    swarms: rowsOf(SWARM),
    gateLit: booleanField,
    gate: oneOf("far", "near", "touching"),
    curseM: metres,
    triggers: rowsOf(TRIGGER),
    pendingActions: rowsOf(PENDING_ACTION),
    flags: listField("flags", wordField),
    zones: rowsOf(ZONE),
    statuses: rowsOf(STATUS),
    wave: quantized(1, 100_000),
    waveTick: integerField,
    nextWaveTick: orNull(integerField),
    offer: through(
      listField("offer", wordField),
      (offer) => offer ?? [],
      (ids) => (ids.length > 0 ? ids : null),
    ),
    upgrades: listField("upgrades", wordField),
    tally: rowOf(TALLY),
    winner: orNull(side),
    startTick: integerField,
    heroesJoined: unseen({}),
    region: unseen(null),
    random: unseen(0),
    nextId: unseen(0),
    effects: unseen([]),
  },
};
