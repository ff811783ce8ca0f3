import { changedCard } from "../../combat/card-changes.ts";
import type { AdventureContent } from "../../data/kinds.ts";
import { find, need } from "../../data/lookup.ts";
import { sameValue } from "../../data/same-value.ts";
import type { Card } from "../../data/schemas/card.ts";
import type { Point, Position } from "../../data/schemas/fields.ts";
import { canMoveIn } from "../../progress/hero/bag.ts";
import { boostChanges } from "../../progress/hero/boosts.ts";
import { adventurerCard, cardKeyOf } from "../../progress/hero/card.ts";
import type { Deed, PlayerCommand } from "../../progress/hero/commands.ts";
import { regionIdOf, type Hero } from "../../progress/hero/hero.ts";
import { stageOf } from "../../progress/hero/quests.ts";
import { carryOver } from "../../world/fighters/refit.ts";
import type { Fighter, Setup, WorldView } from "../../world/state.ts";
import type { World } from "../../world/world.ts";
import { BoostTimer } from "./boost-timer.ts";
import type { AdventureNotification, HeroStore, SessionRefusal, Walk } from "./contract.ts";
import { destinationOf, followedQuest, wantedBy, type Destination } from "./guidance.ts";
import { Potions } from "./potions.ts";
import { HeroInRegion } from "./hero-in-region.ts";
import { withHero, type Arrival, type BossEntry } from "./setups.ts";
import { applyEdit, type WorldEdit } from "../world-edits.ts";

/** A hero who has come into a world. */
export interface Entered {
  readonly world: World;
  readonly fighter: Fighter;
}

/** Who makes the worlds that a hero enters. */
export interface Host {
  enterRegion(arrival: Arrival): Entered;
  /** Null when the entry's gate is gone. */
  enterBossFight(entry: BossEntry, heroCard: Card): Entered | null;
  /** The card as the hero fights with it where he is now. Left out, it stays as it is. */
  dress?(card: Card): Card;
  /** Changes the world that he is in, for a host that records it. Left out, the change is made directly. */
  edit?(edit: WorldEdit): void;
}

/** One hero in a boss's fight, a raid or a match. */
export interface HeroInFight extends WorldView, Entered {
  setup: Setup;
  /** Null in a realm's match or raid. */
  readonly entry: BossEntry | null;
  readonly cameFrom: { readonly region: string; readonly at: Position | null };
}

/** What auto-walk has been asked for. */
export type WalkGoal =
  { readonly quest: string } | { readonly quest: null; readonly region: string; readonly key: string };

/** Where one hero is and what he is about. It keeps his fighter, his spots and his way in step with his progress. */
export class AdventureSession {
  content: AdventureContent;
  readonly heroStore: HeroStore;
  potions = new Potions();
  readonly boostTimer = new BoostTimer();
  current: HeroInRegion | HeroInFight;
  news: AdventureNotification[] = [];
  walkGoal: WalkGoal | null = null;
  destination: Destination | null = null;
  auto = false;
  /** The player himself gave the last command. */
  byHand = false;
  readonly #host: Host;
  /** The hero that his fighter was last brought in step with. */
  #known: Hero;

  constructor(content: AdventureContent, heroStore: HeroStore, host: Host) {
    this.content = content;
    this.heroStore = heroStore;
    this.#host = host;
    this.#known = heroStore.hero();
    const region = need(content.regions, regionIdOf(content, this.#known));
    this.current = this.#enterRegion(region.id, region.hero_at);
    this.news.push({ type: "entered", region: region.id });
    this.refresh();
    if (canMoveIn(content, this.#known)) this.apply({ type: "move_in" });
  }

  get world(): World {
    return this.current.world;
  }

  get walk(): Walk | null {
    const { walkGoal: walkGoal, destination } = this;
    const key = destination?.spots[0]?.key;
    return walkGoal && destination && key !== undefined
      ? { quest: walkGoal.quest, region: destination.region, key }
      : null;
  }

  /** In a realm's match or raid, where there are no potions and no second attempt. */
  get inContest(): boolean {
    return !(this.current instanceof HeroInRegion) && this.current.entry === null;
  }

  /** The seconds left to each boost that is in force here. */
  get boosts(): Record<string, number> {
    return this.inContest ? {} : this.boostTimer.secondsLeft(this.heroStore.hero());
  }

  /** The only way to change the hero's world between two steps. */
  edit(edit: WorldEdit): void {
    if (this.#host.edit) this.#host.edit(edit);
    else applyEdit(this.world, this.current.fighter, edit);
  }

  refuse(reason: SessionRefusal["reason"], quest?: string): void {
    this.news.push({ type: "refused", refusal: { reason, quest } });
  }

  /** Hands it to the hero store and passes on what came of it. Tells whether it was done. */
  apply(command: PlayerCommand | Deed, from?: Point): boolean {
    const applied = this.heroStore.apply(command);
    if (!applied.ok) this.news.push({ type: "refused", refusal: applied.refusal });
    else this.news.push(...applied.news.map((news) => (from ? { ...news, at: { x: from.x, z: from.z } } : news)));
    this.follow();
    return applied.ok;
  }

  /** Catches up with the hero store's hero, whom another tab may have changed too. */
  follow(): void {
    const hero = this.heroStore.hero();
    if (hero === this.#known) return;
    const rose = hero.level > this.#known.level;
    const hasSameCard =
      cardKeyOf(hero) === cardKeyOf(this.#known) &&
      sameValue(Object.keys(hero.boosts), Object.keys(this.#known.boosts));
    this.#known = hero;
    if (!hasSameCard) this.refit();
    const { current: current } = this;
    if (rose && !this.inContest) this.edit({ type: "heal" });
    if (current instanceof HeroInRegion && current.stage !== stageOf(this.content, hero, current.region.id))
      this.goTo(current.region.id, current.fighter, true);
    else this.refresh();
  }

  refit(): void {
    const { current: current } = this;
    const own = this.card();
    const card = this.#host.dress?.(own) ?? own;
    // Views build things anew for a new card, and many changes to a hero leave it as it was.
    if (JSON.stringify(card) === JSON.stringify(current.fighter.card)) return;
    this.edit({ type: "refit", card });
    current.setup = withHero(current.setup, current.fighter);
  }

  /** Reads the spots and the destination afresh. */
  refresh(): void {
    const { content, current: current, walkGoal: walkGoal } = this;
    if (!(current instanceof HeroInRegion)) return;
    const [hero, now] = [this.heroStore.hero(), this.heroStore.now()];
    current.readSpots(hero, now, () => this.edit({ type: "join_set_piece" }));
    const quest = walkGoal ? find(content.quests, walkGoal.quest ?? "") : followedQuest(content, hero, now);
    const isWanted =
      walkGoal?.quest === null
        ? ({ key }: { key: string }, region: string) => region === walkGoal.region && key === walkGoal.key
        : quest && wantedBy(content, hero, quest, now);
    this.destination = isWanted ? destinationOf(content, hero, current.region.id, now, isWanted) : null;
    if (!this.destination) this.walkGoal = null;
    current.pilot.aimAt(this.destination, current.spots);
  }

  /** With `asHeIs` his wounds, mana and cooldowns go along. */
  goTo(regionId: string, { x, y, z }: Position, asHeIs: boolean): void {
    const before = this.current;
    this.current = this.#enterRegion(regionId, { x, y, z });
    if (asHeIs && before.fighter.hp > 0) carryOver(before, before.fighter, this.current, this.current.fighter);
    if (!(before instanceof HeroInRegion) || before.region.id !== regionId)
      this.news.push({ type: "entered", region: regionId });
    this.refresh();
  }

  /** Into the fight that the hero's entry has locked. An entry whose gate is gone is given up. */
  goToBossFight(): void {
    const { entry } = this.heroStore.hero();
    const entered = entry && this.#host.enterBossFight(entry, this.card());
    if (entered) this.standIn(entered, entry);
    else if (entry) this.apply({ type: "leave_entry" });
  }

  standIn({ world, fighter }: Entered, entry: BossEntry | null): void {
    const before = this.current;
    const { x, y, z, hp } = before.fighter;
    const cameFrom =
      before instanceof HeroInRegion ? { region: before.region.id, at: hp > 0 ? { x, y, z } : null } : before.cameFrom;
    const setup = withHero(world.setup, fighter);
    this.walkGoal = null;
    this.current = { world, fighter, entry, cameFrom, state: world.state, setup };
  }

  /** His own card, with his boosts. */
  card(): Card {
    const hero = this.heroStore.hero();
    return changedCard(adventurerCard(this.content, hero), boostChanges(this.content, hero));
  }

  #enterRegion(regionId: string, at: Position): HeroInRegion {
    const { content } = this;
    const hero = this.heroStore.hero();
    const arrival = { region: need(content.regions, regionId), stage: stageOf(content, hero, regionId), at };
    const { world, fighter } = this.#host.enterRegion({ ...arrival, heroCard: this.card(), seed: hero.random });
    return new HeroInRegion(content, world, fighter);
  }
}
