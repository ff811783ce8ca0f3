import { signal, type Signal } from "@preact/signals";
import { isDotOn } from "../../../combat/environment.ts";
import { isCursed } from "../../../world/triggers/cursed-floor.ts";
import type { WorldEvent } from "../../../world/events.ts";
import { heroOf } from "../../../world/fighters/fighters.ts";
import { goalOf, type Goal } from "../../../world/rulesets/goal.ts";
import { dodgeOf, skillsOf } from "../../../world/fighters/kit.ts";
import type { Setup, WorldView } from "../../../world/state.ts";
import { zoneOn } from "../../../world/fighters/stats.ts";
import { toSeconds, toSteps } from "../../../world/time.ts";
import { inLanguage, t } from "../../i18n.ts";
import { bossInPlay } from "../boss-in-play.ts";
import type { Watcher } from "../readout.ts";
import { BossGauge, HealthGauge, MoveGauge, shareStyle } from "./gauges.ts";

const LOW_HP_SHARE = 0.3;
const BANNER_STEPS = toSteps(2.6);

export interface FightBanner {
  readonly text: () => string;
  readonly tone: "news" | "danger";
  readonly untilTick: number;
}

function bannerFor(world: WorldView, event: WorldEvent): Omit<FightBanner, "untilTick"> | undefined {
  if (event.type === "wave") {
    const { wave, waves } = goalOf(world);
    return { text: () => t(wave === waves && wave > 1 ? "hud.lastWave" : "hud.wave", { wave }), tone: "news" };
  }
  if (event.type === "time_gate") {
    const name = world.setup.encounter.environment_names.time_gates[event.index];
    return { text: () => (name ? inLanguage(name) : t("hud.timeGate")), tone: "danger" };
  }
  const banner = event.type === "phase" ? event.fighter.card.phases[event.fighter.phase]?.banner : undefined;
  return banner && { text: () => inLanguage(banner), tone: "danger" };
}

/** The numbers that only a fight's HUD shows. */
export class FightReadout implements Watcher {
  readonly hero = new HealthGauge();
  readonly low: Signal<boolean> = signal(false);
  readonly mana: Signal<number> = signal(0);
  readonly manaStyle: Signal<string> = signal("");
  /** Counts the presses that were refused for want of mana. */
  readonly manaRefusals: Signal<number> = signal(0);
  readonly boss = new BossGauge();
  readonly dodge = new MoveGauge();
  readonly skills: readonly MoveGauge[];
  /** Its seconds are whole. */
  readonly goal: Signal<Goal | null> = signal(null);
  readonly banner: Signal<FightBanner | null> = signal(null);
  /** What the hero is standing in. */
  readonly signs = { dot: signal(false), zone: signal(false), curse: signal(false) };

  constructor(setup: Setup) {
    this.skills = setup.skills.map(() => new MoveGauge());
  }

  afterStep(world: WorldView, events: readonly WorldEvent[]): void {
    for (const event of events) {
      const banner = bannerFor(world, event);
      if (banner) this.banner.value = { ...banner, untilTick: world.state.tick + BANNER_STEPS };
      if (event.type !== "refused") continue;
      const gauge = event.action === "dodge" ? this.dodge : this.skills[event.action];
      if (gauge) gauge.refusals.value++;
      if (event.reason === "mana") this.manaRefusals.value++;
    }
  }

  read(world: WorldView): void {
    const { state } = world;
    const hero = heroOf(world);
    const goal = goalOf(world);
    const boss = bossInPlay(world);
    this.hero.read(hero);
    this.low.value = hero.hp <= hero.card.stats.hp_max * LOW_HP_SHARE;
    this.mana.value = Math.floor(hero.mana);
    this.manaStyle.value = shareStyle(hero.mana, hero.card.stats.mana.mc);
    // Where the fight goes on without him, a fallen boss gives up his place.
    this.boss.read(goal.kind === "kill_boss" || boss?.hp ? boss : undefined, hero, toSeconds(state.tick));
    const dodge = dodgeOf(world);
    if (dodge) this.dodge.read(dodge);
    skillsOf(world).forEach((skill, slot) => this.skills[slot]?.read(skill));
    this.#readGoal(goal);
    this.#readSigns(world);
    if (state.tick >= (this.banner.peek()?.untilTick ?? Infinity)) this.banner.value = null;
  }

  #readGoal(exact: Goal): void {
    const goal = { ...exact, secondsLeft: exact.secondsLeft === null ? null : Math.ceil(exact.secondsLeft) };
    const shown = this.goal.peek();
    if (shown?.enemiesLeft !== goal.enemiesLeft || shown.wave !== goal.wave || shown.secondsLeft !== goal.secondsLeft)
      this.goal.value = goal;
  }

  #readSigns(world: WorldView): void {
    const { setup, state } = world;
    const hero = heroOf(world);
    const { global_dot } = setup.config.environment;
    const running = state.status === "running";
    this.signs.dot.value = running && global_dot !== undefined && isDotOn(global_dot, hero.side, state.clockS);
    this.signs.zone.value = running && zoneOn(world, hero) !== undefined;
    this.signs.curse.value = running && isCursed(world, hero);
  }
}
