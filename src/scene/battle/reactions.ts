import { effectOf, USUAL_LOOK, type EffectLook } from "../../data/visual-effects.ts";
import type { BodyBurst } from "../../data/schemas/visual-effect.ts";
import type { Point, Position } from "../../data/schemas/fields.ts";
import type { Move } from "../../data/schemas/move.ts";
import type { HitEvent, WorldEvent } from "../../world/events.ts";
import { heroOf } from "../../world/fighters/fighters.ts";
import { nearestPartOf } from "../../world/fighters/structures.ts";
import { levelOf } from "../../world/level/level.ts";
import { footprintOf, pointIn } from "../../world/level/solid.ts";
import { surfaceAt } from "../../world/level/surface.ts";
import type { Action, Attack, Fighter, WorldView } from "../../world/state.ts";
import { toSteps } from "../../world/time.ts";
import { distance } from "../../world/vectors.ts";
import { floorReachedAt, surfaceUnder } from "../effects/drape.ts";
import type { Feedback } from "../effects/feedback.ts";
import { materialOf, structureHeldBy } from "../effects/materials.ts";
import { RECIPES, type Recipe } from "../effects/recipes.ts";
import { CHEST } from "../fighters/actor.ts";
import { BOULDER, type Cast } from "../fighters/cast.ts";
import { ramp } from "../maths.ts";
import { Debris } from "./debris.ts";
import { boltTipAt } from "./missiles.ts";
import { BURSTS } from "./recipes.ts";
import { isJab, reachOf } from "./skills.ts";

/** A blow that lands farther than this from the hero does not shake the camera. */
const FELT_M = 9;
/** What a burst is fitted to when its move has no shape, or no field, to measure. */
const UNMEASURED_M = { shape: 7, field: 2 };
/** A burst at the feet starts at this share of its maker's height. */
const FEET = 0.15;
/** A falling structure raises dust about this often along its face. */
const DUST_EVERY_M = 2.5;
const ROAR_SHAKE_M = 0.2;
const COLLAPSE_SHAKE_M = 0.34;
const SKID: NonNullable<EffectLook["dash"]> = {
  trail: { height: 0.08, fit: "body", layers: [...BURSTS.skid] },
  every_s: 0.05,
};

/** Turns the events of moves, missiles, structures and hazards into bursts. A move's cue chooses its own. */
export class Reactions {
  readonly debris: Debris;
  private readonly world: WorldView;
  private readonly cast: Cast;
  private readonly feedback: Feedback;
  private bolts: Attack[] = [];

  constructor(world: WorldView, cast: Cast, feedback: Feedback) {
    this.world = world;
    this.cast = cast;
    this.feedback = feedback;
    this.debris = new Debris(world);
  }

  step(events: readonly WorldEvent[]): void {
    for (const event of events) this.react(event);
    for (const fighter of this.world.state.fighters)
      if (fighter.action?.move.dash_m) this.dash(fighter, fighter.action);
    this.followBolts();
    this.debris.step();
  }

  /** It is `aboveM` over `at`, or over the highest floor there if `at` has no height. */
  private burst(recipe: Recipe, at: Position, aboveM: number, scale = 1, makerId = -1): void {
    const y = at.y ?? surfaceUnder(levelOf(this.world), at).y;
    this.feedback.bursts.start(
      recipe,
      this.world.state.tick,
      at.x,
      y + aboveM,
      at.z,
      scale,
      this.cast.actors.get(makerId),
    );
  }

  /** Left out when the air is already thick with bursts. */
  private garnish(recipe: Recipe, fighter: Fighter, heightShare: number, scale = 1): void {
    if (fighter.role === "hero" || !this.feedback.bursts.busy)
      this.burst(recipe, fighter, fighter.body.height_m * heightShare, scale);
  }

  private burstOn(fighter: Fighter, { shape, field_m }: Move, { height = FEET, fit, layers }: BodyBurst): void {
    const { radius_m, height_m } = fighter.body;
    const scales = {
      shape: shape ? reachOf(shape) : UNMEASURED_M.shape,
      field: field_m ?? UNMEASURED_M.field,
      body: radius_m * 2,
    };
    this.burst(layers, fighter, height * height_m, fit ? scales[fit] : 1, fighter.id);
  }

  private shake(at: Point, metres: number): void {
    const { tick } = this.world.state;
    this.feedback.kick(tick, metres * ramp(FELT_M * 1.5, FELT_M / 2, distance(at, heroOf(this.world))));
  }

  private react(event: WorldEvent): void {
    const hero = heroOf(this.world);
    if (event.type === "impact") this.impact(event.attack);
    else if (event.type === "hit") this.chip(event);
    else if (event.type === "structure_fell") this.collapse(event.fighter);
    else if (event.type === "release") this.release(event.fighter, event.action);
    else if (event.type === "spawn" && event.fighter.body.model !== BOULDER)
      this.garnish(BURSTS.arrival, event.fighter, 0.1, event.fighter.body.radius_m * 2.2);
    else if (event.type === "evaded") this.garnish(BURSTS.evaded, event.fighter, 0.5);
    else if (event.type === "heal") this.garnish(BURSTS.mend, event.fighter, 0.5);
    else if (event.type === "dot")
      this.garnish(event.cause === "curse" ? BURSTS.hex : BURSTS.scorch, event.fighter, 0.2);
    else if (event.type === "upgrade") this.burst(BURSTS.boon, hero, 0.3, 2);
    else if (event.type === "brazier") this.burst(event.brazier.lit ? BURSTS.flare : BURSTS.snuff, event.brazier, 1.4);
    else if (event.type === "time_gate") this.burst(BURSTS.cry, { x: 0, z: 0 }, 0, this.world.setup.level.half_size_m);
  }

  private chip({ victim, attacker }: HitEvent): void {
    const structure = structureHeldBy(this.world, victim);
    if (!structure) return;
    const part = nearestPartOf(this.world, victim, attacker);
    if (attacker.role === "hero" || !this.feedback.bursts.busy)
      this.burst(BURSTS[materialOf(structure)], part, part.body.height_m * CHEST);
  }

  private collapse(fallen: Fighter): void {
    const { world } = this;
    const structure = structureHeldBy(world, fallen);
    if (!structure) return;
    const { width_m, depth_m } = structure;
    const clouds = Math.min(8, Math.ceil(Math.max(width_m, depth_m) / DUST_EVERY_M));
    for (let cloud = 0; cloud < clouds; cloud++) {
      const share = (cloud + 0.5) / clouds - 0.5;
      const at = pointIn(
        footprintOf(structure),
        width_m < depth_m ? 0 : share * width_m,
        width_m < depth_m ? share * depth_m : 0,
      );
      const rubbleM = surfaceAt(levelOf(world), at.x, at.z, fallen.y + structure.height_m);
      this.burst(BURSTS.collapse, { ...at, y: Math.max(fallen.y, rubbleM) }, 0.4);
    }
    this.debris.burst(structure);
    this.shake(nearestPartOf(world, fallen, heroOf(world)), COLLAPSE_SHAKE_M);
  }

  private release(fighter: Fighter, { move }: Action): void {
    const { release, release_shake_m } = effectOf(this.cast.effects, move.cue);
    const roars = !release && move.animation === "roar";
    if (roars) this.burst(BURSTS.roar, fighter, fighter.body.height_m * CHEST, fighter.boss ? 1 : 0.5);
    for (const burst of release ?? []) this.burstOn(fighter, move, burst);
    this.shake(fighter, release_shake_m ?? (roars ? ROAR_SHAKE_M : 0));
  }

  private dash(fighter: Fighter, { move, strikeTick, recoverTick }: Action): void {
    const { tick } = this.world.state;
    if (tick < strikeTick || tick > recoverTick) return;
    const { trail, every_s = 0, end } = effectOf(this.cast.effects, move.cue).dash ?? SKID;
    const hasRoom = fighter.role === "hero" || !this.feedback.bursts.busy;
    if (trail && hasRoom && tick % Math.max(1, toSteps(every_s)) === 0) this.burstOn(fighter, move, trail);
    if (end && tick === recoverTick - 1) this.burstOn(fighter, move, end);
  }

  private followBolts(): void {
    const { attacks, tick } = this.world.state;
    const flying = attacks.filter(({ shape, strikeTick }) => shape.kind === "bolt" && tick >= strikeTick);
    for (const bolt of this.bolts) {
      const { trail, end = BURSTS.fizzle } = effectOf(this.cast.effects, bolt.move.cue).bolt ?? {};
      const at = boltTipAt(this.world, bolt, tick - 1);
      if (trail) this.burst(trail, at, 0, 1, bolt.sourceId);
      if (!flying.some(({ id }) => id === bolt.id) && !this.feedback.bursts.busy)
        this.burst(end, at, 0, 1, bolt.sourceId);
    }
    this.bolts = flying;
  }

  /** What a blow does to the floor when its cue says nothing of that. */
  private usualImpact({ shape, side, move, sourceId }: Attack): Recipe | undefined {
    const { animation } = move;
    const own = side === "player";
    // A spear or a whip leaves a streak in the air, and the floor whole.
    if (move.dash_m > 0 || (shape.kind !== "cone" && isJab(move))) return undefined;
    if (shape.kind === "cone") {
      const heavy = animation === "overhead" || animation === "slam";
      if (!heavy || (sourceId !== heroOf(this.world).id && this.feedback.bursts.busy)) return undefined;
    }
    return !own ? RECIPES.crash : animation === "spin" ? BURSTS.gale : BURSTS.quake;
  }

  private impact(attack: Attack): void {
    const { shape, move, sourceId } = attack;
    if (shape.kind === "bolt" || attack.plain) return;
    const { impact = this.usualImpact(attack), impact_shake_m } = effectOf(this.cast.effects, move.cue);
    if (!impact) return;
    const level = levelOf(this.world);
    const burstAhead = (aheadM: number, scale: number): void => {
      const [x, z] = [attack.x + attack.dirX * aheadM, attack.z + attack.dirZ * aheadM];
      const floorM = aheadM === 0 ? attack.y : floorReachedAt(level, attack, x, z);
      if (floorM !== undefined) this.burst(impact, { x, y: floorM, z }, 0.2, scale, sourceId);
    };
    this.shake(attack, impact_shake_m ?? (shape.kind === "cone" ? 0 : USUAL_LOOK.impact_shake_m));
    if (shape.kind === "cone") burstAhead(shape.reach_m * 0.6, shape.reach_m * 0.42);
    else if (shape.kind !== "line") burstAhead(0, shape.kind === "ring" ? 2 : shape.radius_m);
    else {
      const radius = shape.width_m / 2;
      for (let along = shape.length_m - radius; along > radius; along -= Math.max(1.2, radius * 1.2))
        burstAhead(along, radius);
    }
  }
}
