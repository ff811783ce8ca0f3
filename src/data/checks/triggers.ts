import { fitBundle, takesBundle } from "../bundle-fit.ts";
import { floorHalfM } from "../levels.ts";
import { say, sentences } from "../read/messages.ts";
import { suggest } from "../read/nearest.ts";
import type { Path } from "../read/problem.ts";
import type { ReportProblem } from "../schemas/fields.ts";
import type { LevelRecord } from "../schemas/level.ts";
import type {
  ActionOf,
  Area,
  Location,
  Trigger,
  TriggerAction,
  TriggerCondition,
  TriggerEvent,
} from "../schemas/trigger.ts";
import type { Bundle } from "../schemas/variant.ts";
import { repeats } from "../trigger-repeats.ts";
import { recordsIn, type Draft } from "./draft.ts";
import { refer, referToFighter } from "./refer.ts";
import { TRIGGER_TEXTS as TEXTS } from "./trigger-texts.ts";

const GROUPS = ["everyone", "player_side", "enemy_side"];
const USUAL_ROLES = ["hero", "boss", "enemy", "ally"];
const REGION_ROLES = ["npc", "ward"];

/** The record that a list of triggers is written in. */
interface Owner {
  readonly draft: Draft;
  readonly report: ReportProblem;
  readonly triggers: readonly Trigger[];
  readonly roster: Bundle["roster"];
  readonly isRegion: boolean;
}

/** A trigger's `when`, one of its conditions or one of its actions, with where it is written. */
interface Part {
  readonly part: TriggerEvent | TriggerCondition | TriggerAction;
  readonly path: Path;
  /** What has set the trigger off by the time that this part is looked at. */
  readonly subject: "fighter" | "structure" | null;
}

function partsOf(triggers: readonly Trigger[]): Part[] {
  return triggers.flatMap((trigger, t) => {
    const { kind } = trigger.when;
    const subject = kind === "timer" ? null : kind === "structure_fell" ? "structure" : "fighter";
    const listed = (key: "if" | "then"): Part[] =>
      trigger[key].map((part, i) => ({ part, path: ["triggers", t, key, i], subject }));
    return [{ part: trigger.when, path: ["triggers", t, "when"], subject: null }, ...listed("if"), ...listed("then")];
  });
}

function actionsOf<K extends TriggerAction["kind"]>({ triggers }: Owner, kind: K): ActionOf<K>[] {
  return triggers.flatMap(({ then }) => then.filter((action): action is ActionOf<K> => action.kind === kind));
}

/** Every place that a part names: its area, and its own centre. */
function locationsOf({ part, path }: Part): { location: Location | Area; path: Path }[] {
  const centred = part.kind === "push" || part.kind === "pull" || (part.kind === "spawn" && !part.breaches);
  return [
    ...("area" in part && part.area ? [{ location: part.area, path: [...path, "area"] }] : []),
    ...(centred ? [{ location: part, path }] : []),
  ];
}

function checkPlaces({ report }: Owner, each: Part): void {
  for (const { location, path } of locationsOf(each)) {
    const { marker, at } = location;
    if (marker && at) report([...path, "at"], TEXTS.twoPlaces);
    const movesSubject = path === each.path && "who" in each.part && each.part.who === "subject";
    if (!marker && !at && (!each.subject || movesSubject)) report(path, TEXTS.needsPlace);
    if ("outside" in location && !marker && location.radius_m === undefined) report(path, TEXTS.needsRadius);
  }
}

function checkRole(owner: Owner, path: Path, role: string, others: readonly string[]): void {
  const given = [...owner.roster, ...actionsOf(owner, "spawn")].flatMap((each) => each.role ?? []);
  const known = [...new Set([...given, ...USUAL_ROLES, ...(owner.isRegion ? REGION_ROLES : []), ...others])];
  if (!known.includes(role)) owner.report(path, sentences(TEXTS.unknownRole(role), suggest(role, known)));
}

function checkWho(owner: Owner, { part, path, subject }: Part): void {
  if (!("who" in part)) return;
  if (part.who !== "subject") checkRole(owner, [...path, "who"], part.who, GROUPS);
  else if (subject !== "fighter" || part.kind === "zone") owner.report([...path, "who"], TEXTS.noSubject);
  if ("card" in part) refer(owner.draft, owner.report, [...path, "card"], "cards", part.card);
}

function checkSpawn({ draft, report, roster, isRegion }: Owner, spawn: ActionOf<"spawn">, path: Path): void {
  const { card, role, breaches } = spawn;
  if (breaches && (spawn.marker ?? spawn.at)) report([...path, "breaches"], TEXTS.twoPlaces);
  if (breaches && isRegion) report([...path, "breaches"], TEXTS.noBreaches);
  if (role && [...GROUPS, "subject", "hero"].includes(role)) report([...path, "role"], TEXTS.reservedRole(role));
  if (card) {
    if (referToFighter(draft, report, [...path, "card"], card)?.swarm?.enabled)
      report([...path, "card"], TEXTS.swarm, "warning");
  } else if (!role || roster.length === 0) report(path, TEXTS.needsCard);
  else if (!roster.some((member) => member.role === role && !member.at))
    report([...path, "role"], say("needs_reserves", { role }));
}

function checkAttack(owner: Owner, { role }: ActionOf<"attack">, path: Path): void {
  if (role === "hero") owner.report(path, TEXTS.reservedRole(role));
  checkRole(owner, path, role, []);
  const members = [...owner.roster, ...actionsOf(owner, "spawn")].filter((member) => member.role === role);
  for (const id of new Set(members.flatMap(({ card }) => card ?? []))) {
    if (owner.draft.shelves.cards.entries.get(id)?.value.moves.length === 0)
      owner.report(path, say("needs_move", { id }));
  }
}

function checkFlag(owner: Owner, flag: string, path: Path): void {
  const set = actionsOf(owner, "flag").flatMap((action) => (action.set ? action.flag : []));
  const isRead = owner.triggers.some((each) => each.if.some((test) => test.kind === "flag" && test.flag === flag));
  if (!set.includes(flag)) owner.report(path, sentences(TEXTS.flagNeverSet(flag), suggest(flag, [...new Set(set)])));
  else if (!isRead) owner.report(path, TEXTS.flagNeverRead(flag), "warning");
}

function checkPart(owner: Owner, each: Part): void {
  const { part, path } = each;
  checkPlaces(owner, each);
  checkWho(owner, each);
  if (part.kind === "spawn") checkSpawn(owner, part, path);
  if (part.kind === "attack") checkAttack(owner, part, [...path, "role"]);
  if (part.kind === "flag") checkFlag(owner, part.flag, [...path, "flag"]);
  if (part.kind === "zone" && part.speed_factor === 1 && part.hp_share_per_s === 0)
    owner.report(path, TEXTS.harmless, "warning");
  if (part.kind !== "count") return;
  if (part.at_least === 0 && part.at_most === undefined) owner.report(path, TEXTS.alwaysHolds);
  if (part.at_least > (part.at_most ?? Infinity))
    owner.report([...path, "at_least"], say("out_of_order", { low: "at_least", high: "at_most" }));
}

function checkOwner(owner: Owner): void {
  const { triggers, report, isRegion } = owner;
  for (const each of partsOf(triggers)) checkPart(owner, each);
  triggers.forEach((trigger, t) => {
    if (trigger.stages && !isRegion) report(["triggers", t, "stages"], TEXTS.noStages);
    if (trigger.times !== undefined && !repeats(trigger)) report(["triggers", t, "times"], TEXTS.firesOnce);
    trigger.then.forEach((action, i) => {
      if (action.kind === "zone" && action.for_s === undefined && repeats(trigger) && trigger.times === undefined)
        report(["triggers", t, "then", i], TEXTS.pilesUp, "warning");
    });
  });
}

/** What the triggers name in one level that they run in. */
function checkInLevel(report: ReportProblem, triggers: readonly Trigger[], level: LevelRecord): void {
  const markers = level.markers.map(({ id }) => id);
  const structures = level.structures.map(({ id }) => id);
  const limit = floorHalfM(level);
  for (const each of partsOf(triggers)) {
    const { part } = each;
    if ("structure" in part && !structures.includes(part.structure)) {
      const message = sentences(TEXTS.unknownStructure(level.id, part.structure), suggest(part.structure, structures));
      report([...each.path, "structure"], message);
    }
    for (const { location, path } of locationsOf(each)) {
      const { marker, at } = location;
      const found = level.markers.find(({ id }) => id === marker);
      if (marker && !found)
        report([...path, "marker"], sentences(TEXTS.unknownMarker(level.id, marker), suggest(marker, markers)));
      if (found?.radius_m === 0 && "outside" in location && location.radius_m === undefined)
        report(path, TEXTS.needsRadius);
      // Neutrals, such as catapults, may stand beyond the walls.
      if (!at || (part.kind === "spawn" && part.side === "neutral")) continue;
      for (const axis of ["x", "z"] as const)
        if (Math.abs(at[axis]) > limit) report([...path, "at", axis], say("outside_walls", { level: level.id, limit }));
    }
  }
}

/** A bundle is played in the level of every encounter that takes it. */
function levelsOfBundle(draft: Draft, bundleId: string): Set<LevelRecord> {
  const { configs, levels } = draft.shelves;
  return new Set(
    recordsIn(draft, "encounters").flatMap((encounter) => {
      const config = configs.entries.get(encounter.config)?.value;
      return config && takesBundle(encounter, config, bundleId)
        ? (levels.entries.get(encounter.level)?.value ?? [])
        : [];
    }),
  );
}

export function checkTriggers(draft: Draft): void {
  for (const { value, report } of draft.shelves.bundles.entries.values()) {
    checkOwner({ draft, report, triggers: value.triggers, roster: value.roster, isRegion: false });
    for (const level of levelsOfBundle(draft, value.id)) checkInLevel(report, fitBundle(value, level).triggers, level);
  }
  for (const kind of ["encounters", "regions"] as const) {
    for (const { value, report } of draft.shelves[kind].entries.values()) {
      checkOwner({ draft, report, triggers: value.triggers, roster: [], isRegion: kind === "regions" });
      const level = draft.shelves.levels.entries.get(value.level)?.value;
      if (level) checkInLevel(report, value.triggers, level);
    }
  }
}
