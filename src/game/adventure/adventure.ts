// The adventure: it joins a hero's lasting progress to the worlds that he walks through. Start here.
//
// The adventure: one hero in regions and behind bosses' gates. `createAdventure` plays it on one device; a realm
// runs the same `AdventureSession` (session.ts) for each of its players.
import type { AdventureContent } from "../../data/kinds.ts";
import { eventsAt, hasBossFor } from "../../progress/hero/events.ts";
import { createWorld } from "../../world/create.ts";
import { heroOf } from "../../world/fighters/fighters.ts";
import { STEPS_PER_S } from "../../world/time.ts";
import type { Adventure, AdventureOptions, HeroStore } from "./contract.ts";
import { watch } from "./deeds.ts";
import { AdventureSession, type Entered, type Host } from "./session.ts";
import { applyOrder, retry } from "./orders.ts";
import { HeroInRegion } from "./hero-in-region.ts";
import { bossSetup, regionSetup, type Arrival, type BossEntry } from "./setups.ts";
import { steer } from "./steering.ts";
import type { Card } from "../../data/schemas/card.ts";
import { attemptKey, type LockClaim } from "../../progress/gate-lock.ts";
import { regionIdOf, type Hero } from "../../progress/hero/hero.ts";
import { stageOf } from "../../progress/hero/quests.ts";
import { regionOf } from "../../world/rulesets/region/state.ts";
import type { Setup } from "../../world/state.ts";
import type { World } from "../../world/world.ts";
import { LocalSession } from "../session.ts";
import type { WorldEdit } from "../world-edits.ts";
import { Potions, type PotionCooldowns } from "./potions.ts";

/** What a hero takes from world to world, or has beside his world, and that his stored self does not hold. */
export interface CarriedState {
  readonly potions: PotionCooldowns;
  readonly regrowTicks: HeroInRegion["regrowTicks"];
  readonly auto: boolean;
}

/** The adventure on one device. */
export interface LocalAdventure extends Adventure {
  /** The session of the world that he is in. */
  readonly local: LocalSession;
  /** The lock under which he is fighting. Null in a region. */
  readonly lock: LockClaim | null;
  /** The `resumeKeyOf` a hero who can go on in this world. */
  readonly resumeKey: string;
  readonly carried: CarriedState;
}

function regionKey(regionId: string, stage: string): string {
  return `${regionId}/${stage}`;
}

/** Names a region in one stage, or one attempt at a boss. A stored world can be resumed only by a hero with the same key. */
export function resumeKeyOf(content: AdventureContent, hero: Hero): string {
  const region = regionIdOf(content, hero);
  return hero.entry ? attemptKey(hero.entry) : regionKey(region, stageOf(content, hero, region));
}

/** Each world is made for this hero alone, and is gone when he leaves it. */
class LocalHost implements Host {
  /** The adventure's session enters a region as it is made. */
  local!: LocalSession;
  readonly #content: AdventureContent;
  readonly #options: AdventureOptions;
  #stored: World | undefined;

  /** `stored` takes the place of the first world of its kind that is asked for. */
  constructor(content: AdventureContent, options: AdventureOptions, stored: World | undefined) {
    this.#content = content;
    this.#options = options;
    this.#stored = stored;
  }

  enterRegion(arrival: Arrival): Entered {
    return this.#enter(regionSetup(this.#content, arrival, this.#options, false));
  }

  enterBossFight(entry: BossEntry, heroCard: Card): Entered | null {
    const setup = bossSetup(this.#content, entry, heroCard, this.#options);
    return setup && this.#enter(setup);
  }

  edit(edit: WorldEdit): void {
    this.local.edit(edit);
  }

  #enter(setup: Setup): Entered {
    const world = this.#stored?.setup.ruleset.kind === setup.ruleset.kind ? this.#stored : createWorld(setup);
    if (world === this.#stored) this.#stored = undefined;
    this.local = new LocalSession(world);
    return { world, fighter: heroOf(world) };
  }
}

function callEventBosses(session: AdventureSession): void {
  const { content, heroStore, current } = session;
  if (!(current instanceof HeroInRegion) || current.state.tick % STEPS_PER_S !== 0) return;
  const [hero, now] = [heroStore.hero(), heroStore.now()];
  const running = eventsAt(content, now).filter((each) => hasBossFor(hero, each, now));
  if (running.length + regionOf(current).state.eventBosses.length > 0)
    session.edit({ type: "hold_event_bosses", running });
}

function resume(session: AdventureSession, { potions, regrowTicks, auto }: CarriedState): void {
  if (session.heroStore.hero().entry && session.apply({ type: "resume" })) session.goToBossFight();
  session.potions = new Potions(potions);
  session.auto = auto;
  if (session.current instanceof HeroInRegion) session.current.regrowTicks = regrowTicks;
  session.refresh();
}

/**
 * `stored` is where the hero was when he was last played, under the same `resumeKeyOf`. Without it he stands at his
 * region's entrance, or begins another attempt at the boss whose gate he has locked.
 */
export function createAdventure(
  content: AdventureContent,
  heroStore: HeroStore,
  options: AdventureOptions,
  stored?: { readonly world: World; readonly carried: CarriedState },
): LocalAdventure {
  const host = new LocalHost(content, options, stored?.world);
  const session = new AdventureSession(content, heroStore, host);
  if (stored) resume(session, stored.carried);
  else if (heroStore.hero().entry) retry(session);
  // Another tab may have changed a stored hero since. That waits for the first step, by when his world is being recorded.
  let isBehind = stored !== undefined;
  return {
    content,
    get hero() {
      return heroStore.hero();
    },
    get world() {
      return session.current;
    },
    get local() {
      return host.local;
    },
    get lock() {
      return session.current instanceof HeroInRegion ? null : session.current.entry;
    },
    get resumeKey() {
      const { current } = session;
      if (current instanceof HeroInRegion) return regionKey(current.region.id, current.stage);
      return current.entry ? attemptKey(current.entry) : "";
    },
    get carried() {
      const { potions, current, auto } = session;
      const regrowTicks = current instanceof HeroInRegion ? current.regrowTicks : new Map<string, number>();
      return { potions: potions.cooldowns, regrowTicks, auto };
    },
    get near() {
      return session.current instanceof HeroInRegion ? session.current.near : null;
    },
    get walk() {
      return session.walk;
    },
    get auto() {
      return session.auto;
    },
    get boosts() {
      return session.boosts;
    },
    potionWait: (item) => session.potions.waitShare(item),
    step(own) {
      if (isBehind) session.refit();
      isBehind = false;
      session.follow();
      callEventBosses(session);
      const command = steer(session, own);
      const events = host.local.step(command);
      watch(session, events);
      return events;
    },
    order(order) {
      session.follow();
      applyOrder(session, order);
    },
    takeNews: () => session.news.splice(0),
  };
}
