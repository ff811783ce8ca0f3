// The bot's run through the whole story. Start at `playStory`; chores.ts is what it does between quests.
import type { AdventureContent } from "../../data/kinds.ts";
import type { Quest } from "../../data/schemas/quest.ts";
import { applyCommand } from "../../progress/hero/apply.ts";
import type { Now } from "../../progress/hero/clock.ts";
import { newHero, type Hero } from "../../progress/hero/hero.ts";
import { questStatus } from "../../progress/hero/quests.ts";
import { IDLE } from "../../world/command.ts";
import { toSeconds, toSteps } from "../../world/time.ts";
import { createAdventure } from "../../game/adventure/adventure.ts";
import type { Adventure, HeroStore, AdventureNotification } from "../../game/adventure/contract.ts";
import { isRegion } from "../../game/adventure/region-view.ts";
import { NO_ASSISTS } from "../../game/room.ts";
import { nextChore } from "./chores.ts";

/** A quest that takes longer than this is a dead end, or a wall. */
const QUEST_LIMIT_S = 900;

/** Nine on a Monday morning. The clock then runs with the steps, so the same events come every time. */
const START: Now = { ms: 1_799_053_200_000, offsetMin: 0 };

export interface StoryOptions {
  readonly seed: number;
  readonly difficulty: string;
}

/** How the bot did in one quest, from setting off to its giver to handing it in. */
export interface StoryRow {
  readonly quest: string;
  readonly done: boolean;
  readonly timeS: number;
  /** The level that the quest suits, and the hero's when he took it on. */
  readonly suits: number;
  readonly level: number;
  readonly kills: number;
  /** Falls, and set pieces lost. */
  readonly setbacks: number;
  readonly potions: number;
  readonly gold: number;
}

/** Holds a hero in memory. */
export function memoryHeroStore(content: AdventureContent, first: Hero, now: () => Now): HeroStore {
  let hero = first;
  return {
    hero: () => hero,
    now,
    apply(command) {
      const applied = applyCommand(content, hero, command, now());
      if (applied.ok) hero = applied.hero;
      return applied;
    },
  };
}

/** Plays the story from a new hero with nothing but a player's orders: it taps the quest, and answers what comes up. */
export class StoryBot {
  readonly #content: AdventureContent;
  readonly #heroStore: HeroStore;
  readonly #adventure: Adventure;
  #steps = 0;

  constructor(content: AdventureContent, { seed, difficulty }: StoryOptions) {
    const hero = newHero(content, { id: "bot", name: "", team: content.game.start.team, seed });
    this.#content = content;
    this.#heroStore = memoryHeroStore(content, hero, () => ({
      ...START,
      ms: START.ms + Math.round(toSeconds(this.#steps) * 1000),
    }));
    this.#adventure = createAdventure(content, this.#heroStore, { difficulty, assists: NO_ASSISTS });
  }

  get hero(): Hero {
    return this.#adventure.hero;
  }

  statusOf(quest: Quest): ReturnType<typeof questStatus> {
    return questStatus(this.#content, this.hero, quest, this.#heroStore.now());
  }

  play(quest: Quest): StoryRow {
    const adventure = this.#adventure;
    const [first, { level }] = [this.#steps, this.hero];
    const counts = { kills: 0, setbacks: 0, potions: 0 };
    let done = false;
    while (!done && this.#steps < first + toSteps(QUEST_LIMIT_S)) {
      const { world } = adventure;
      if (world.state.status === "lost") counts.setbacks++;
      if (world.state.status === "won") adventure.order({ type: "leave_fight" });
      else if (world.state.status === "lost") adventure.order({ type: isRegion(world) ? "wake" : "retry" });
      else if (!isRegion(world)) adventure.order({ type: "set_auto", on: true });
      else if (!adventure.walk) adventure.order({ type: "walk_to_quest", quest: quest.id });
      this.#steps++;
      for (const event of adventure.step(IDLE))
        if (event.type === "death" && event.fighter.side === "enemy") counts.kills++;
      for (let news = adventure.takeNews(); news.length > 0; news = adventure.takeNews()) {
        for (const notification of news) {
          if (notification.type === "used") counts.potions++;
          if (notification.type === "set_piece" && notification.outcome === "lost") counts.setbacks++;
          done ||= notification.type === "quest_done";
          this.#answer(quest, notification);
        }
      }
    }
    return {
      quest: quest.id,
      done,
      timeS: toSeconds(this.#steps - first),
      suits: quest.level,
      level,
      ...counts,
      gold: this.hero.purse.gold,
    };
  }

  #answer(quest: Quest, notification: AdventureNotification): void {
    const adventure = this.#adventure;
    if (notification.type === "at_gate") adventure.order({ type: "enter_gate", cursed: false });
    if (notification.type === "level") this.#doChores();
    if (notification.type !== "talk") return;
    const status = this.statusOf(quest);
    if (status === "active") this.#buyFor(quest, notification.npc);
    else adventure.order({ type: status === "offered" ? "accept" : "hand_in", quest: quest.id });
    this.#doChores(notification.npc);
  }

  /** A quest under way leads to an NPC only for what he sells. */
  #buyFor({ goals }: Quest, npc: string): void {
    for (const goal of goals)
      if (goal.kind === "collect") this.#adventure.order({ type: "buy", npc, item: goal.item, count: 1 });
  }

  #doChores(npc?: string): void {
    for (let before: Hero | undefined; before !== this.hero;) {
      before = this.hero;
      const chore = nextChore(this.#content, before, this.#heroStore.now(), npc);
      if (chore) this.#adventure.order(chore);
    }
  }
}

/** Each quest of the story in turn, the easiest first, and then each daily once. It stops at one that it cannot finish. */
export function* playStory(content: AdventureContent, options: StoryOptions): Generator<StoryRow, Hero> {
  const bot = new StoryBot(content, options);
  const left = new Set(
    Object.values(content.quests).sort((a, b) => Number(a.daily) - Number(b.daily) || a.level - b.level),
  );
  for (;;) {
    const quest = [...left].find((each) => bot.statusOf(each) === "offered");
    if (!quest) return bot.hero;
    left.delete(quest);
    const row = bot.play(quest);
    yield row;
    if (!row.done) return bot.hero;
  }
}
