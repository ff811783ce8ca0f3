import type { HitEvent, WorldEvent } from "../../world/events.ts";
import { nearestPartOf } from "../../world/fighters/structures.ts";
import { levelOf } from "../../world/level/level.ts";
import { onFloor } from "../../world/level/surface.ts";
import { gateOf } from "../../world/rulesets/gate.ts";
import type { Fighter, WorldView } from "../../world/state.ts";
import { toSeconds, toSteps } from "../../world/time.ts";
import { CHEST } from "../fighters/actor.ts";
import type { Cast } from "../fighters/cast.ts";
import type { Paints } from "../paints.ts";
import { Bursts } from "./bursts.ts";
import { RECIPES, type Recipe } from "./recipes.ts";

interface HitStyle {
  readonly burst: Recipe;
  readonly flash: keyof Paints;
  /** How much of the body the flash covers, and how hard it flinches. */
  readonly force: number;
  readonly freezeS: number;
  readonly kickM: number;
}

const STYLES = {
  plain: { burst: RECIPES.hit, flash: "white", force: 0.85, freezeS: 0.065, kickM: 0.05 },
  critical: { burst: RECIPES.critical, flash: "fire", force: 1, freezeS: 0.08, kickM: 0.11 },
  weakPoint: { burst: RECIPES.weakPoint, flash: "gold", force: 1, freezeS: 0.08, kickM: 0.1 },
  capped: { burst: RECIPES.capped, flash: "silver", force: 0.25, freezeS: 0.04, kickM: 0.015 },
  shrouded: { burst: RECIPES.shrouded, flash: "violet", force: 0.4, freezeS: 0.04, kickM: 0.015 },
  blocked: { burst: RECIPES.blocked, flash: "silver", force: 0.2, freezeS: 0.05, kickM: 0.04 },
  absorbed: { burst: RECIPES.absorbed, flash: "turquoise", force: 0.2, freezeS: 0.04, kickM: 0.06 },
  wound: { burst: RECIPES.wound, flash: "danger", force: 1, freezeS: 0.08, kickM: 0.18 },
} satisfies Record<string, HitStyle>;

export function styleOf(hit: HitEvent): HitStyle {
  if (hit.absorbed > 0) return STYLES.absorbed;
  if (hit.blocked) return STYLES.blocked;
  if (hit.victim.role === "hero") return STYLES.wound;
  if (hit.shrouded) return STYLES.shrouded;
  if (hit.weakPoint) return STYLES.weakPoint;
  if (hit.critical) return STYLES.critical;
  return hit.capped ? STYLES.capped : STYLES.plain;
}

function isSweeping({ action }: Fighter): boolean {
  return action !== null && (action.move.animation === "spin" || action.move.dash_m > 0);
}

/** Turns a world's events into bursts, flinches and kicks of the camera. */
export class Feedback {
  readonly bursts: Bursts;
  private kickTick = 0;
  private kickM = 0;
  private readonly world: WorldView;
  private readonly cast: Cast;

  constructor(world: WorldView, cast: Cast) {
    this.world = world;
    this.cast = cast;
    this.bursts = new Bursts(world);
  }

  step(events: readonly WorldEvent[]): void {
    const { tick } = this.world.state;
    this.bursts.forgetOld(tick);
    for (const event of events) this.react(event, tick);
    for (const { fighter, footfall, vanishTick } of this.cast.actors.values()) {
      const { x, y, z, body } = fighter;
      if (fighter.structure !== null) continue;
      if (footfall && (fighter.role === "hero" || !this.cast.crowded))
        this.bursts.start(RECIPES.step, tick, x, y + 0.1, z, body.radius_m * 2.3);
      if (tick === vanishTick && body.steady) this.bursts.start(RECIPES.crash, tick, x, y + 0.4, z, body.height_m / 2);
      if (tick === vanishTick) this.bursts.start(RECIPES.death, tick, x, y + 0.4, z, body.height_m / 2);
    }
  }

  /** How far the camera is thrown at this moment. */
  kickAt(tick: number): number {
    const ageS = Math.max(0, toSeconds(tick - this.kickTick));
    return ageS > 0.4 ? 0 : this.kickM * Math.exp(-ageS * 13) * Math.cos(ageS * 48);
  }

  kick(tick: number, metres: number): void {
    if (metres < Math.abs(this.kickAt(tick))) return;
    this.kickTick = tick;
    this.kickM = metres;
  }

  private react(event: WorldEvent, tick: number): void {
    if (event.type === "hit") this.hit(event, tick);
    else if (event.type === "gate_lit") {
      const { x, y, z } = onFloor(levelOf(this.world), gateOf(this.world.setup.level));
      this.bursts.start(RECIPES.kindle, tick, x, y + 2, z);
    } else if ("fighter" in event) {
      const { x, y, z, body } = event.fighter;
      const chest = y + body.height_m * CHEST;
      if (event.type === "jump" || event.type === "land")
        this.bursts.start(RECIPES.land, tick, x, y + 0.1, z, event.type === "jump" ? 0.7 : 1);
      else if (event.type === "coins" && event.change > 0) this.bursts.start(RECIPES.coins, tick, x, chest, z);
      else if (event.type === "core_opened") this.bursts.start(RECIPES.unseal, tick, x, chest, z);
      else if (event.type === "death" && event.fighter.boss) {
        this.bursts.start(RECIPES.kindle, tick, x, chest, z, 2);
        this.kick(tick, 0.3);
      }
    }
  }

  private hit(hit: HitEvent, tick: number): void {
    const style = styleOf(hit);
    const { x, y, z, body } = nearestPartOf(this.world, hit.victim, hit.attacker);
    if (hit.victim.structure !== null) this.cast.actorOf(hit.victim).at.set(x, y, z);
    const height = hit.weakPoint ? body.height_m * CHEST : Math.min(body.height_m * 0.6, 2.3);
    const heroic = hit.attacker.role === "hero" || hit.victim.role === "hero";
    if (hit.victim.role === "hero" || !this.bursts.busy)
      this.bursts.start(
        heroic ? style.burst : RECIPES.skirmish,
        tick,
        x - hit.dirX * body.radius_m * 0.8,
        y + height,
        z - hit.dirZ * body.radius_m * 0.8,
        // A weak back is hit again and again, and must not be lost behind its own sparks.
        hit.weakPoint && !hit.victim.core.open ? 0.55 : 1,
      );
    this.cast.actors.get(hit.victim.id)?.flinch(tick, style.flash, style.force * (heroic ? 1 : 0.5));
    if (!heroic) return;
    // A fighter's own wind-up is a warning, so only the hero and those who are idle ever freeze.
    for (const fighter of [hit.attacker, hit.victim])
      // Nor does a spin or a rush, whose many hits would make it stutter.
      if (fighter.role === "hero" ? !isSweeping(fighter) : !fighter.action)
        this.cast.actors.get(fighter.id)?.freeze(tick, toSteps(style.freezeS), fighter === hit.victim);
    this.kick(tick, style.kickM);
  }
}
