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
import { AdventureSession, type Host } from "./session.ts";
import { applyOrder, retry } from "./orders.ts";
import { HeroInRegion } from "./hero-in-region.ts";
import { bossSetup, regionSetup } from "./setups.ts";
import { steer } from "./steering.ts";

/** Each world is made for this hero alone, and is gone when he leaves it. */
function localHost(content: AdventureContent, options: AdventureOptions): Host {
  return {
    enterRegion(arrival) {
      const world = createWorld(regionSetup(content, arrival, options, false));
      return { world, fighter: heroOf(world) };
    },
    enterBossFight(entry, heroCard) {
      const setup = bossSetup(content, entry, heroCard, options);
      const world = setup && createWorld(setup);
      return world && { world, fighter: heroOf(world) };
    },
  };
}

function callEventBosses({ content, heroStore, current: current }: AdventureSession): void {
  if (!(current instanceof HeroInRegion) || current.state.tick % STEPS_PER_S !== 0) return;
  const [hero, now] = [heroStore.hero(), heroStore.now()];
  holdEventBosses(
    current.world,
    eventsAt(content, now).filter((running) => hasBossFor(hero, running, now)),
  );
}

/** The adventure on one device. A hero who left it in a boss's fight is back in that fight. */
export function createAdventure(content: AdventureContent, heroStore: HeroStore, options: AdventureOptions): Adventure {
  const session = new AdventureSession(content, heroStore, localHost(content, options));
  if (heroStore.hero().entry) retry(session);
  return {
    content,
    get hero() {
      return heroStore.hero();
    },
    get world() {
      return session.current;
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
      session.follow();
      callEventBosses(session);
      const command = inWholeParts(steer(session, own));
      const events = stepWorld(session.world, command);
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
