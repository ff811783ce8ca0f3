import type { Position3 } from "../../data/schemas/fields.ts";
import type { Roaming } from "../../data/schemas/roaming.ts";
import { commandAgainst } from "../../world/ai/bot/bot.ts";
import { isInCover } from "../../world/ai/bot/footwork.ts";
import { IDLE } from "../../world/command.ts";
import { byDistance, fighterById, opponentsOf } from "../../world/fighters/fighters.ts";
import { nearestPartOf } from "../../world/fighters/structures.ts";
import { levelOf } from "../../world/level/level.ts";
import { canWalkStraight } from "../../world/navigation/walking.ts";
import { setPieceOf } from "../../world/rulesets/region/region.ts";
import type { SetPieceState } from "../../world/rulesets/region/set-piece.ts";
import { regionOf, type CampPost } from "../../world/rulesets/region/state.ts";
import type { Command, Fighter } from "../../world/state.ts";
import { distance, distance3 } from "../../world/vectors.ts";
import type { World } from "../../world/world.ts";
import type { Destination } from "./guidance.ts";
import { Legs } from "./legs.ts";
import type { Spot } from "./region-view.ts";
import { Skirmish } from "./skirmish.ts";
import { isSpotWithin } from "./spots.ts";

/** Auto mode turns on a pursuer from this far. */
const THREAT_M = 14;
/** It keeps this near to what it guards, and waits this far from a camp that is empty. */
const GUARDING_M = 4;
const WAITING_M = 6;
/** While a ward is attacked, it fights others only this near to the wards. */
const DEFENDING_M = 6;
/** It stops well within reach, so that a nudge does not take it out again. */
const REACH_SHARE = 0.7;
/** It starts to strike a structure that bars its way from this far. */
const BREAKING_M = 3;
/** An enemy this far above or below may be a long way round. */
const OTHER_FLOOR_M = 2;
/** In choosing the nearest target, a metre of height counts as this many metres of walking. */
const HEIGHT_COST = 4;

/** A spot, and for a camp the member that is hunted. */
interface Target {
  readonly spot: Spot;
  readonly quarry: Fighter | undefined;
}

/** Finds the way to a destination within one region, and plays the hero's part on it. */
export class Pilot {
  readonly legs = new Legs();
  #target: Target | undefined;
  #destination: Destination | null = null;
  #spots: readonly Spot[] = [];
  readonly #world: World;
  readonly #regionId: string;
  readonly #hero: Fighter;
  readonly #tuning: Roaming;
  readonly #skirmish: Skirmish;

  constructor(world: World, hero: Fighter, tuning: Roaming) {
    this.#world = world;
    this.#regionId = regionOf(world).setup.region.id;
    this.#hero = hero;
    this.#tuning = tuning;
    this.#skirmish = new Skirmish(tuning.auto);
  }

  get spot(): Spot | undefined {
    return this.#target?.spot;
  }

  get #setPiece(): SetPieceState | null {
    return setPieceOf(this.#world, this.#hero);
  }

  /** `spots` are all that the hero sees here. A target that is still wanted is kept, so that he never wavers between two. */
  aimAt(destination: Destination | null, spots: readonly Spot[]): void {
    this.#destination = destination;
    const isWanted = ({ kind, id, key }: Spot): boolean =>
      destination?.region === this.#regionId
        ? destination.spots.some((spot) => spot.key === key)
        : kind === "exit" && id === destination?.via;
    this.#spots = spots.filter(isWanted);
    if (!this.#spots.some(({ key }) => key === this.spot?.key)) this.#target = undefined;
  }

  /** Once a step, whether or not he is walking: the route is shown either way. */
  look(): void {
    const { spot, quarry } = this.#target ?? {};
    if (!spot || (spot.kind === "camp" && !(quarry && quarry.hp > 0))) this.#target = this.#choose();
    if (this.spot?.key !== spot?.key) this.#skirmish.forget();
    const [world, setPiece] = [this.#world, this.#setPiece];
    this.legs.headFor(world, this.#hero, setPiece?.goal ?? this.#target?.quarry ?? this.spot);
  }

  /** At the destination itself, and not at an exit on the way. */
  get arrived(): boolean {
    const { spot, quarry } = this.#target ?? {};
    if (!spot || this.#setPiece || this.#destination?.region !== this.#regionId) return false;
    const { reach_m, touch_m, auto } = this.#tuning;
    if (spot.kind === "camp") return distance3(this.#hero, quarry ?? spot) <= auto.hunt_m;
    const touched = ["find", "place", "exit"].includes(spot.kind) && spot.state === "open";
    return isSpotWithin(this.#world, this.#hero, spot, touched ? touch_m : reach_m * REACH_SHARE);
  }

  command(walking: boolean, auto: boolean): Command {
    const [world, setPiece] = [this.#world, this.#setPiece];
    const run = walking || setPiece ? this.#run() : IDLE;
    if (!auto) return walking ? run : IDLE;
    const near = setPiece?.piece.kind === "rockfall" ? [] : this.#foes(walking);
    const isPrey = ({ card }: Fighter): boolean =>
      this.#spots.some(({ kind, id }) => kind === "camp" && id === card.id);
    const isOnTheWay = walking && !setPiece && !this.arrived && !near.some(isPrey) && this.legs.route.length > 0;
    if (!isOnTheWay) this.#skirmish.forget();
    const runsOn = isOnTheWay && !this.#skirmish.holds(world.state.tick, this.#hero, this.legs.route, near.length > 0);
    const foes = runsOn ? [] : near;
    const moving = run.moveX !== 0 || run.moveZ !== 0;
    // He neither breaks off a blow at a barrier, nor lets go of a ladder to step out of a mark.
    if (foes.length === 0 && (run.strike || run.skill !== null || (moving && this.#hero.climbing))) return run;
    return commandAgainst(world, this.#hero, foes, moving ? { x: run.moveX, z: run.moveZ } : undefined);
  }

  #run(): Command {
    const setPiece = this.#setPiece;
    const { spot, quarry } = this.#target ?? {};
    const waits = setPiece
      ? setPiece.piece.kind !== "rockfall" && distance3(this.#hero, setPiece.goal) < GUARDING_M
      : spot?.kind === "camp" && !quarry && distance3(this.#hero, spot) < WAITING_M;
    if (waits) return IDLE;
    const [world, hero, { barrier }] = [this.#world, this.#hero, this.legs];
    const face = barrier && nearestPartOf(world, barrier, hero);
    const breaks = face && distance3(hero, face) <= BREAKING_M && !isInCover(world, hero, face);
    return breaks ? commandAgainst(world, hero, [face]) : this.legs.command(hero);
  }

  /** Whether an enemy is on another floor, where the hero can neither strike him nor walk straight to him. */
  #isOutOfTheWay(enemy: Fighter): boolean {
    const [world, hero] = [this.#world, this.#hero];
    if (Math.abs(enemy.y - hero.y) <= OTHER_FLOOR_M || enemy === this.#target?.quarry) return false;
    const inReach = distance(hero, enemy) <= hero.card.stats.range_m && !isInCover(world, hero, enemy);
    return !inReach && !canWalkStraight(levelOf(world), hero, enemy, hero.body);
  }

  /**
   * Those who attack him or his wards; his quarry; and while he is going nowhere, whoever is near, bosses apart.
   * While a ward is under attack, nobody draws him away from it.
   */
  #foes(walking: boolean): Fighter[] {
    const [world, setPiece] = [this.#world, this.#setPiece];
    const hero = this.#hero;
    const enemies = opponentsOf(world.state, hero.side);
    const attacksWard = ({ targetId }: Fighter): boolean => targetId !== null && !!setPiece?.wardIds.includes(targetId);
    const post = enemies.some(attacksWard) ? setPiece?.goal : undefined;
    const wanted = enemies.filter((enemy) => {
      const awayM = distance(hero, enemy);
      if (attacksWard(enemy)) return true;
      if (post && distance(post, enemy) > DEFENDING_M) return false;
      if (setPiece?.castIds.includes(enemy.id)) return true;
      if (enemy.targetId === hero.id || (setPiece && enemy.targetId !== null)) return awayM <= THREAT_M;
      const hunted = walking ? enemy === this.#target?.quarry : !enemy.boss;
      return !setPiece && hunted && awayM <= this.#tuning.auto.hunt_m;
    });
    return wanted.filter((enemy) => setPiece?.castIds.includes(enemy.id) || !this.#isOutOfTheWay(enemy));
  }

  #membersOf({ id, key, ...at }: Spot): Fighter[] {
    const world = this.#world;
    const { setup, state } = regionOf(world);
    const isHere = ({ camp }: CampPost): boolean =>
      setup.region.camps[camp]?.at.x === at.x && setup.region.camps[camp].at.z === at.z;
    const ids = key.startsWith("event:")
      ? state.eventBosses.map(({ fighterId }) => fighterId)
      : state.posts.filter(isHere).map(({ fighterId }) => fighterId);
    return ids
      .flatMap((each) => fighterById(world.state, each) ?? [])
      .filter(({ hp, card }) => hp > 0 && card.id === id);
  }

  /** The nearest. An empty camp is the last choice. */
  #choose(): Target | undefined {
    const hero = this.#hero;
    const targets = this.#spots.map((spot) => ({
      spot,
      quarry: spot.kind === "camp" ? byDistance(this.#membersOf(spot), hero)[0] : undefined,
    }));
    const isEmpty = ({ spot, quarry }: Target): number => Number(spot.kind === "camp" && !quarry);
    const placeOf = ({ spot, quarry }: Target): Position3 => quarry ?? spot;
    const awayM = (at: Position3): number => distance(hero, at) + HEIGHT_COST * Math.abs(at.y - hero.y);
    return targets.sort((a, b) => isEmpty(a) - isEmpty(b) || awayM(placeOf(a)) - awayM(placeOf(b)))[0];
  }
}
