import type { AdventureContent } from "../../data/kinds.ts";
import { find, need } from "../../data/lookup.ts";
import type { Now } from "../../progress/hero/clock.ts";
import type { Hero } from "../../progress/hero/hero.ts";
import { setPieceOf } from "../../world/rulesets/region/region.ts";
import { wardShareOf } from "../../world/rulesets/region/set-piece.ts";
import { regionOf } from "../../world/rulesets/region/state.ts";
import type { Fighter, WorldView } from "../../world/state.ts";
import { toSteps } from "../../world/time.ts";
import { distance3 } from "../../world/vectors.ts";
import type { World } from "../../world/world.ts";
import { Pilot } from "./pilot.ts";
import type { RegionView, SetPieceView, Spot, SpotKind } from "./region-view.ts";
import { withHero } from "./setups.ts";
import { isSpotWithin, spotsOf } from "./spots.ts";

const USED_BY_HAND: readonly SpotKind[] = ["npc", "chest", "gate", "set_piece"];

/** The nearest that `interact` can act on. */
export function spotInReach(
  { roaming }: AdventureContent,
  world: WorldView,
  spots: readonly Spot[],
  hero: Fighter,
): Spot | null {
  let [nearest, nearestM]: [Spot | null, number] = [null, roaming.reach_m];
  for (const spot of hero.hp > 0 ? spots : []) {
    if (spot.state !== "spent" && USED_BY_HAND.includes(spot.kind) && isSpotWithin(world, hero, spot, nearestM))
      [nearest, nearestM] = [spot, distance3(hero, spot)];
  }
  return nearest;
}

/** One hero in one region: what he sees of it, and what he is next to. */
export class HeroInRegion implements RegionView {
  readonly world: World;
  readonly fighter: Fighter;
  readonly pilot: Pilot;
  readonly region: RegionView["region"];
  readonly stage: RegionView["stage"];
  readonly look: RegionView["look"];
  readonly state: RegionView["state"];
  setup: RegionView["setup"];
  spots: readonly Spot[] = [];
  /** When each find that he has taken is back. */
  regrowTicks = new Map<string, number>();
  readonly #content: AdventureContent;
  #touchable: readonly Spot[] = [];
  #touched: Spot | undefined;

  constructor(content: AdventureContent, world: World, fighter: Fighter) {
    this.#content = content;
    this.world = world;
    this.fighter = fighter;
    this.pilot = new Pilot(world, fighter, content.roaming);
    ({ region: this.region, stage: this.stage } = regionOf(world).setup);
    this.look = need(content.looks, world.setup.bundle.look);
    this.state = world.state;
    this.setup = withHero(world.setup, fighter);
  }

  get route(): RegionView["route"] {
    return this.pilot.legs.route;
  }

  get setPiece(): SetPieceView | null {
    const { world } = this;
    const setPiece = setPieceOf(this.world, this.fighter);
    if (!setPiece) return null;
    const { piece, done, front, goal } = setPiece;
    return {
      kind: piece.kind,
      name: piece.name,
      hint: piece.hint,
      done,
      front,
      goal,
      wardShare: wardShareOf(world, setPiece),
    };
  }

  get near(): Spot | null {
    return spotInReach(this.#content, this.world, this.spots, this.fighter);
  }

  isInReach(kind: SpotKind, id: string): boolean {
    const { reach_m } = this.#content.roaming;
    return this.spots.some(
      (spot) => spot.kind === kind && spot.id === id && isSpotWithin(this.world, this.fighter, spot, reach_m),
    );
  }

  /** The find, the exit or the quest's place that he has just stepped on. No fight carries him out by an exit. */
  newlyTouched(byHand: boolean, walking: boolean): Spot | undefined {
    const { touch_m } = this.#content.roaming;
    const mayLeave = (key: string): boolean =>
      !setPieceOf(this.world, this.fighter) && (byHand || (walking && key === this.pilot.spot?.key));
    const counts = ({ kind, key }: Spot): boolean => kind !== "exit" || mayLeave(key);
    const spot = this.#touchable.find((each) => isSpotWithin(this.world, this.fighter, each, touch_m) && counts(each));
    const before = this.#touched;
    this.#touched = spot;
    return spot?.key === before?.key && spot?.state === before?.state ? undefined : spot;
  }

  take(find: Spot): void {
    this.regrowTicks.set(find.key, this.state.tick + toSteps(this.#content.roaming.regrow_s));
  }

  /** The list stays the same object unless something in it has changed. `joinSetPiece` is called when he has come to one of his. */
  readSpots(hero: Hero, now: Now, joinSetPiece: () => void): void {
    const { npcFighterIds, setPiece, playerIds } = regionOf(this.world).state;
    const all = spotsOf(this.#content, hero, this.region.id, now);
    const isUnderWay = ({ kind, id }: Spot): boolean => kind === "set_piece" && id === setPiece?.piece.id;
    const isNear = setPiece && distance3(this.fighter, setPiece.goal) <= this.#content.roaming.desert_m;
    if (isNear && all.some(isUnderWay) && !playerIds.includes(this.fighter.id)) joinSetPiece();
    const spots = all
      .filter(
        (spot) =>
          this.state.tick >= (this.regrowTicks.get(spot.key) ?? 0) &&
          !(isUnderWay(spot) && playerIds.includes(this.fighter.id)),
      )
      .map((spot) => (spot.kind === "npc" ? { ...spot, fighterId: find(npcFighterIds, spot.id) ?? null } : spot));
    const isSame = ({ key, state, mark }: Spot, index: number): boolean => {
      const old = this.spots[index];
      return key === old?.key && state === old.state && mark === old.mark;
    };
    if (spots.length === this.spots.length && spots.every(isSame)) return;
    this.spots = spots;
    this.#touchable = spots.filter(
      ({ kind, mark }) => kind === "find" || kind === "exit" || (kind === "place" && mark === "goal"),
    );
  }
}
