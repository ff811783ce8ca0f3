import { randomIndex } from "../../combat/random.ts";
import type { Endless, Spawn } from "../../data/schemas/encounter.ts";
import type { Upgrade } from "../../data/schemas/mode.ts";
import { livingOfRole } from "../fighters/fighters.ts";
import { healFighter } from "../fighters/healing.ts";
import { placeSpawn } from "../fighters/spawning.ts";
import type { Command, Fighter, WorldView } from "../state.ts";
import type { World } from "../world.ts";
import { fieldEncounter, judgeHeroesFall } from "./encounter.ts";
import { giveHeadStart } from "./head-start.ts";
import type { Ruleset } from "./ruleset.ts";
import { enemiesLeft, isWaveDue } from "./waves.ts";

const OFFERED = 3;

/** Each wave draws from a generator of its own, so that a seed gives everyone the same waves however they fight. */
function drawsFor({ setup, state }: WorldView, purpose: number): { random: number } {
  return { random: (setup.seed + Math.imul(2 * state.wave + purpose, 0x632be5ab)) >>> 0 };
}

function draw<T>(draws: { random: number }, from: readonly T[]): T | undefined {
  return from.length > 0 ? from[randomIndex(draws, from.length)] : undefined;
}

function composeWave(world: WorldView, { entrances, pool, budget, bosses, boss_every }: Endless): Spawn[] {
  const { wave } = world.state;
  const draws = drawsFor(world, 0);
  const boss = wave % boss_every === 0 ? bosses[(wave / boss_every - 1) % bosses.length] : undefined;
  const cards = boss === undefined ? [] : [boss];
  let left = Math.min(budget.max, budget.first + budget.per_wave * (wave - 1)) / (boss === undefined ? 1 : 2);
  for (;;) {
    const picked = draw(
      draws,
      pool.filter(({ cost, from_wave }) => cost <= left && from_wave <= wave),
    );
    if (!picked) break;
    cards.push(picked.card);
    left -= picked.cost;
  }
  return cards.map((card) => ({ card, count: 1, at: draw(draws, entrances) ?? { x: 0, z: 0 } }));
}

function onlyHeals(upgrade: Upgrade): boolean {
  const factors = [upgrade.cooldown_factor, upgrade.mana_refill_factor, upgrade.speed_factor];
  const lasts = upgrade.effects.length > 0 || upgrade.heal_on_kill_share > 0 || upgrade.critical_share > 0;
  return upgrade.heal_share > 0 && !lasts && factors.every((factor) => factor === 1);
}

function drawOffer(world: WorldView): string[] {
  const draws = drawsFor(world, 1);
  const open = world.setup.upgrades.filter(
    ({ id, max_taken = Infinity }) => world.state.upgrades.filter((taken) => taken === id).length < max_taken,
  );
  const offer: Upgrade[] = [];
  while (offer.length < OFFERED && open.length > 0) offer.push(...open.splice(randomIndex(draws, open.length), 1));
  const anyHurt = livingOfRole(world.state, "hero").some(({ hp, card }) => hp < card.stats.hp_max);
  const isUseful = (upgrade: Upgrade): boolean => anyHurt || !onlyHeals(upgrade);
  // Stand-ins are drawn last, so that the rest of the offer is the same for the hurt and the unhurt.
  const spare = open.filter(isUseful);
  const standIn = (): Upgrade[] => (spare.length > 0 ? spare.splice(randomIndex(draws, spare.length), 1) : []);
  return offer.flatMap((upgrade) => (isUseful(upgrade) ? [upgrade] : standIn())).map(({ id }) => id);
}

function takeUpgrade({ setup, state, events }: World, choice: number | null): void {
  const upgrade = setup.upgrades.find(({ id }) => choice !== null && id === state.offer?.[choice]);
  if (!upgrade) return;
  state.offer = null;
  state.upgrades.push(upgrade.id);
  for (const hero of livingOfRole(state, "hero")) healFighter(hero, hero.card.stats.hp_max * upgrade.heal_share);
  events.push({ type: "upgrade", upgradeId: upgrade.id });
}

/** A wave; when it is down, an offer; when one is chosen, the next wave. */
function runEndless(world: World, commandOf: (hero: Fighter) => Command): void {
  const { setup, state, events } = world;
  const { endless } = setup.encounter;
  if (!endless || state.status !== "running") return;
  const cleared = state.nextWaveTick === null && enemiesLeft(world) === 0;
  // Heroes share their upgrades, and the first who chooses decides.
  const choices = livingOfRole(state, "hero").map((hero) => commandOf(hero).choice);
  if (state.offer) takeUpgrade(world, choices.find((choice) => choice !== null) ?? null);
  else if (cleared && state.wave > 0) {
    const offer = drawOffer(world);
    state.offer = offer.length > 0 ? offer : null;
    if (state.offer) events.push({ type: "offer" });
  }
  if (state.offer || !isWaveDue(world, cleared)) return;
  for (const spawn of composeWave(world, endless)) placeSpawn(world, spawn, "enemy");
}

/** Waves without end. It can only be lost. */
export const endlessRuleset: Ruleset = {
  start(world) {
    fieldEncounter(world);
    if (world.setup.headStart) giveHeadStart(world, world.setup.headStart);
  },
  beforeStep: runEndless,
  judge: judgeHeroesFall,
  keepsFallenBosses: false,
};
