import type { AdventureContent } from "../../data/kinds.ts";
import { eventsAt, hasBossFor } from "../../progress/hero/events.ts";
import { inWholeParts } from "../../world/command.ts";
import { createWorld } from "../../world/create.ts";
import { heroOf } from "../../world/fighters/fighters.ts";
import { holdEventBosses } from "../../world/rulesets/region/event-bosses.ts";
import { stepWorld } from "../../world/step.ts";
import { STEPS_PER_S } from "../../world/time.ts";
import type { Adventure, AdventureOptions, HeroStore } from "./contract.ts";
import { watch } from "./deeds.ts";
import { Journey, type Host } from "./journey.ts";
import { applyOrder, retry } from "./orders.ts";
import { RegionStay } from "./region-stay.ts";
import { bossSetup, regionSetup } from "./setups.ts";
import { steer } from "./steering.ts";

/** Each world is made for this hero alone, and is gone when he leaves it. */
function localHost(content: AdventureContent, options: AdventureOptions): Host {
  return {
    enterRegion(arrival) {
      const world = createWorld(regionSetup(content, arrival, options, false));
      return { world, fighter: heroOf(world) };
    },
    enterArena(entry, heroCard) {
      const setup = bossSetup(content, entry, heroCard, options);
      const world = setup && createWorld(setup);
      return world && { world, fighter: heroOf(world) };
    },
  };
}

function callEventBosses({ content, heroStore, stay }: Journey): void {
  if (!(stay instanceof RegionStay) || stay.state.tick % STEPS_PER_S !== 0) return;
  const [hero, now] = [heroStore.hero(), heroStore.now()];
  holdEventBosses(
    stay.world,
    eventsAt(content, now).filter((running) => hasBossFor(hero, running, now)),
  );
}

/** The adventure on one device. A hero who left it in a boss's fight is back in that fight. */
export function createAdventure(content: AdventureContent, heroStore: HeroStore, options: AdventureOptions): Adventure {
  const journey = new Journey(content, heroStore, localHost(content, options));
  if (heroStore.hero().entry) retry(journey);
  return {
    content,
    get hero() {
      return heroStore.hero();
    },
    get world() {
      return journey.stay;
    },
    get near() {
      return journey.stay instanceof RegionStay ? journey.stay.near : null;
    },
    get walk() {
      return journey.walk;
    },
    get auto() {
      return journey.auto;
    },
    get boosts() {
      return journey.boosts;
    },
    potionWait: (item) => journey.potions.waitShare(item),
    step(own) {
      journey.follow();
      callEventBosses(journey);
      const command = inWholeParts(steer(journey, own));
      const events = stepWorld(journey.world, command);
      watch(journey, events);
      return events;
    },
    order(order) {
      journey.follow();
      applyOrder(journey, order);
    },
    takeNews: () => journey.news.splice(0),
  };
}
