import type { SoundCue } from "../../data/schemas/sound.ts";
import type { HitEvent, WorldEvent } from "../../world/events.ts";
import { fighterById, heroOf } from "../../world/fighters/fighters.ts";
import { distance } from "../../world/vectors.ts";
import type { Action, Attack, Fighter, WorldView } from "../../world/state.ts";
import { materialOf, structureHeldBy } from "../effects/materials.ts";

/** A body lower than this dies with a small sound. */
const SMALL_M = 1.2;
/** Healing by less than this share of health at a time is a fighter's own mending, and is not heard. */
const LEAST_HEALING = 0.01;
/** What does not concern the hero is this loud at his side, and fades to nothing at the end of earshot. */
const BACKGROUND_GAIN = 0.6;
const EARSHOT_M = 20;

function cueOfHit(hit: HitEvent, hero: Fighter): SoundCue {
  if (hit.absorbed > 0) return hit.victim.barrier > 0 ? "absorbed" : "barrier_broken";
  if (hit.blocked) return "blocked";
  if (hit.victim === hero) return "hurt";
  // A blow that was mostly wasted must sound so, however well it was struck.
  if (hit.shrouded) return "shrouded";
  if (hit.capped) return "capped";
  if (hit.weakPoint) return "weak_point";
  return hit.critical ? "critical" : "hit";
}

function cueOfStructure(world: WorldView, fighter: Fighter, moment: "hit" | "fell"): SoundCue | undefined {
  const structure = structureHeldBy(world, fighter);
  return structure && `${materialOf(structure)}_${moment}`;
}

function cueOfRelease(fighter: Fighter, { move }: Action, hero: Fighter): SoundCue | undefined {
  if (move.shape?.kind === "projectile") return "throw";
  if (fighter !== hero || !move.shape || move.sound !== undefined) return undefined;
  const chain = hero.card.kit?.chain ?? [];
  const link = chain.indexOf(move.id);
  if (link <= 0) return "swing";
  return link === chain.length - 1 ? "finisher" : "backswing";
}

function cueOfMark(attack: Attack, world: WorldView): SoundCue | undefined {
  if (attack.side === "player") return undefined;
  const maker = fighterById(world.state, attack.sourceId);
  if (attack.side === "neutral" || maker?.boss) return "windup";
  return maker?.targetId === heroOf(world).id ? "threat" : undefined;
}

/** The moment that an event is to the ear, if any. */
export function cueOf(event: WorldEvent, world: WorldView): SoundCue | undefined {
  const hero = heroOf(world);
  switch (event.type) {
    case "hit":
      return cueOfStructure(world, event.victim, "hit") ?? cueOfHit(event, hero);
    case "structure_fell":
      return cueOfStructure(world, event.fighter, "fell");
    case "release":
      return cueOfRelease(event.fighter, event.action, hero);
    case "mark":
      return cueOfMark(event.attack, world);
    case "jump":
    case "land":
    case "evaded":
      return event.fighter === hero ? event.type : undefined;
    case "dot":
      if (event.fighter !== hero) return undefined;
      return event.cause === "curse" ? "curse" : "dot";
    case "heal":
      return event.amount >= LEAST_HEALING * event.fighter.card.stats.hp_max ? "healed" : undefined;
    case "noticed":
      return event.fighter.side === "enemy" ? "noticed" : undefined;
    case "coins":
      return event.change > 0 ? "coins" : undefined;
    case "death":
      if (event.fighter.boss) return "boss_death";
      return event.fighter.body.height_m < SMALL_M ? "small_death" : "death";
    case "refused":
      return event.reason === "mana" ? "no_mana" : "not_ready";
    case "brazier":
      return event.brazier.lit ? "brazier_lit" : "brazier_out";
    case "stagger":
    case "core_opened":
    case "phase":
    case "wave":
    case "offer":
    case "upgrade":
    case "time_gate":
    case "gate_lit":
      return event.type;
    case "lesson":
      return "warning";
    case "ended":
      return event.status;
    default:
      return undefined;
  }
}

/** The id of a move's own sound, when this event is its time: the impact, or the release if it hits nothing. */
export function moveSoundOf(event: WorldEvent): string | undefined {
  if (event.type === "impact") return event.attack.move.sound;
  if (event.type === "release" && !event.action.move.shape) return event.action.move.sound;
  return undefined;
}

export interface SoundPresence {
  /** 1 in the foreground, less in the background, and 0 out of earshot. */
  readonly gain: number;
  /** Whether it may vibrate. */
  readonly felt: boolean;
}

export const OWN_PRESENCE: SoundPresence = { gain: 1, felt: true };
const FOREGROUND: SoundPresence = { gain: 1, felt: false };

/** The hero's own deeds come first, with a boss's and with warnings. All else is the fainter the farther it is. */
export function presenceOf(event: WorldEvent, world: WorldView): SoundPresence {
  const { state } = world;
  const hero = heroOf(world);
  const by = (fighter: Fighter | undefined, place = { x: fighter?.x ?? 0, z: fighter?.z ?? 0 }): SoundPresence => {
    if (fighter === hero) return OWN_PRESENCE;
    if (fighter?.boss) return FOREGROUND;
    return { gain: BACKGROUND_GAIN * Math.max(0, 1 - distance(hero, place) / EARSHOT_M), felt: false };
  };
  if (event.type === "hit")
    return event.attacker === hero || event.victim === hero ? OWN_PRESENCE : by(undefined, event.victim);
  if (event.type === "mark" || event.type === "noticed" || event.type === "coins") return FOREGROUND;
  if (event.type === "structure_fell") return OWN_PRESENCE;
  if (event.type === "brazier") return by(undefined, event.brazier);
  if ("attack" in event) return by(fighterById(state, event.attack.sourceId), event.attack);
  return "fighter" in event ? by(event.fighter) : OWN_PRESENCE;
}
