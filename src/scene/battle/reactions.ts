import type { WorldEvent } from "../../world/events.ts";
import { fighterById, heroOf } from "../../world/fighters/fighters.ts";
import type { Action, Attack, Fighter, WorldView } from "../../world/state.ts";
import { distance } from "../../world/vectors.ts";
import type { Feedback } from "../effects/feedback.ts";
import { RECIPES, type Recipe } from "../effects/recipes.ts";
import { CHEST } from "../fighters/actor.ts";
import { BOULDER } from "../fighters/cast.ts";
import { ramp } from "../maths.ts";
import type { Paints } from "../paints.ts";
import { BOLT_HEIGHT_M, boltAt } from "./missiles.ts";
import { BURSTS, magicOf, SPELLS } from "./recipes.ts";
import { isJab, reachOf } from "./skills.ts";

/** A blow that lands farther than this from the hero does not shake the camera. */
const FELT_M = 9;
/** Of a war cry that has no shape to measure. */
const CRY_M = 7;
/** By a missile's cue. */
const LANDINGS: Partial<Record<string, Recipe>> = { arrow: BURSTS.splinters, fire: BURSTS.blaze };

/** Turns the events of skills, missiles and hazards into bursts. */
export class Reactions {
  private readonly world: WorldView;
  private readonly feedback: Feedback;
  private bolts: Attack[] = [];

  constructor(world: WorldView, feedback: Feedback) {
    this.world = world;
    this.feedback = feedback;
  }

  step(events: readonly WorldEvent[]): void {
    for (const event of events) this.react(event);
    for (const fighter of this.world.state.fighters)
      if (fighter.action?.move.dash_m) this.rush(fighter, fighter.action);
    this.followBolts();
  }

  private burst(recipe: Recipe, { x, z }: { x: number; z: number }, y: number, scale = 1): void {
    this.feedback.bursts.start(recipe, this.world.state.tick, x, y, z, scale);
  }

  /** Left out when the air is already thick with bursts. */
  private garnish(recipe: Recipe, fighter: Fighter, heightShare: number, scale = 1): void {
    if (fighter.role === "hero" || !this.feedback.bursts.busy)
      this.burst(recipe, fighter, fighter.y + fighter.body.height_m * heightShare, scale);
  }

  private magicIn({ sourceId }: Attack): keyof Paints {
    return magicOf(fighterById(this.world.state, sourceId));
  }

  private shake(at: { x: number; z: number }, metres: number): void {
    const { tick } = this.world.state;
    this.feedback.kick(tick, metres * ramp(FELT_M * 1.5, FELT_M / 2, distance(at, heroOf(this.world))));
  }

  private react(event: WorldEvent): void {
    const hero = heroOf(this.world);
    if (event.type === "impact") this.impact(event.attack);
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

  private release(fighter: Fighter, { move }: Action): void {
    const { cue, shape } = move;
    const chest = fighter.y + fighter.body.height_m * CHEST;
    const size = fighter.body.radius_m * 2;
    if (cue === "war_cry") {
      this.burst(BURSTS.cry, fighter, 0.2, shape ? reachOf(shape) : CRY_M);
      this.burst(BURSTS.shout, fighter, chest);
      this.shake(fighter, 0.22);
    } else if (cue === "heal") this.burst(BURSTS.bloom, fighter, 0, move.field_m ?? 2);
    else if (cue === "barrier") this.burst(BURSTS.ward, fighter, chest);
    else if (cue === "bolt" || cue === "dash") {
      this.burst(BURSTS.loose, fighter, chest);
      this.shake(fighter, 0.1);
    } else if (cue === "blink" || cue === "summon")
      this.burst(SPELLS.blink(magicOf(fighter)), fighter, 0.3, size * 1.3);
    else if (move.animation === "roar") {
      this.burst(BURSTS.roar, fighter, chest, fighter.boss ? 1 : 0.5);
      this.shake(fighter, 0.2);
    }
  }

  private rush(fighter: Fighter, { move, strikeTick, recoverTick }: Action): void {
    const { tick } = this.world.state;
    if (tick < strikeTick || tick > recoverTick) return;
    const size = fighter.body.radius_m * 2;
    if (move.cue === "blink") {
      if (tick === recoverTick - 1) this.burst(SPELLS.blink(magicOf(fighter)), fighter, 0.3, size * 1.3);
    } else if (move.cue === "dash") this.garnish(BURSTS.wake, fighter, 0.5);
    else if (tick % 3 === 0) this.garnish(BURSTS.skid, fighter, 0.08, size);
  }

  private followBolts(): void {
    const { attacks, tick } = this.world.state;
    const flying = attacks.filter(({ shape, strikeTick }) => shape.kind === "bolt" && tick >= strikeTick);
    for (const bolt of this.bolts) {
      const { cue } = bolt.move;
      const at = boltAt(bolt, tick - 1);
      if (cue === "bolt") this.burst(BURSTS.wake, at, BOLT_HEIGHT_M);
      if (flying.some(({ id }) => id === bolt.id) || this.feedback.bursts.busy) continue;
      const fizzle = cue === "whirlwind" ? BURSTS.skid : SPELLS.fizzle(this.magicIn(bolt));
      this.burst(cue === "arrow" ? BURSTS.splinters : cue === "bolt" ? BURSTS.loose : fizzle, at, BOLT_HEIGHT_M);
    }
    this.bolts = flying;
  }

  private impact(attack: Attack): void {
    const { shape, side, move, x, z, dirX, dirZ } = attack;
    const { cue, animation } = move;
    if (shape.kind === "bolt" || move.dash_m > 0 || cue === "war_cry" || attack.plain) return;
    const heavy = animation === "overhead" || animation === "slam";
    if (shape.kind === "cone") {
      const ahead = shape.reach_m * 0.6;
      if (heavy && (attack.sourceId === heroOf(this.world).id || !this.feedback.bursts.busy))
        this.burst(
          side === "player" ? BURSTS.quake : RECIPES.crash,
          { x: x + dirX * ahead, z: z + dirZ * ahead },
          0.2,
          ahead * 0.7,
        );
      return;
    }
    // A spear or a whip leaves a streak in the air, and the floor whole.
    if (isJab(move)) return;
    const own = animation === "spin" ? BURSTS.gale : BURSTS.quake;
    const recipe =
      cue === "magic"
        ? SPELLS.blast(this.magicIn(attack))
        : (LANDINGS[cue ?? ""] ?? (side === "player" ? own : RECIPES.crash));
    if (cue !== "arrow") this.shake(attack, 0.14);
    if (shape.kind !== "line") {
      this.burst(recipe, attack, 0.2, shape.kind === "ring" ? 2 : shape.radius_m);
      return;
    }
    const radius = shape.width_m / 2;
    for (let along = shape.length_m - radius; along > radius; along -= Math.max(1.2, radius * 1.2))
      this.burst(recipe, { x: x + dirX * along, z: z + dirZ * along }, 0.2, radius);
  }
}
