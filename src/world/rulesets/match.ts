import { livingOfRole } from "../fighters/fighters.ts";
import type { Side, WorldView } from "../state.ts";
import { toSteps } from "../time.ts";
import type { Ruleset, Verdict } from "./ruleset.ts";

/** Teams of heroes against each other. */
export interface MatchSetup {
  readonly kind: "match";
  /** How many heroes each team expects. The teams' sides are `sideOfTeam` of their indices. */
  readonly teamSizes: readonly number[];
  /** How long it waits for its heroes, and how soon it starts once all have come. */
  readonly gatherS: number;
  readonly countdownS: number;
  /** From its start. Then the team with the most of its health wins. */
  readonly limitS: number;
}

export function sideOfTeam(index: number): Side {
  return index === 0 ? "player" : index === 1 ? "enemy" : `team${index}`;
}

export function teamOfSide(side: Side): number {
  return side === "player" ? 0 : side === "enemy" ? 1 : Number(side.slice("team".length));
}

function matchOf({ setup: { ruleset } }: WorldView): MatchSetup {
  if (ruleset.kind !== "match") throw new Error("This world is no match");
  return ruleset;
}

/** How many heroes have come for each team. */
export function turnoutOf(world: WorldView): number[] {
  return matchOf(world).teamSizes.map((_, team) => world.state.heroesJoined[sideOfTeam(team)] ?? 0);
}

/** One who has left counts as fallen. A match that a team has not come to has no winner. */
function judge(world: WorldView): Verdict | null {
  const { state } = world;
  if (state.tick < state.startTick) return null;
  if (turnoutOf(world).includes(0)) return { winner: null };
  const { teamSizes, limitS } = matchOf(world);
  const heroes = livingOfRole(state, "hero");
  const healths = teamSizes.map((_, team) =>
    heroes.reduce((sum, hero) => (hero.side === sideOfTeam(team) ? sum + hero.hp / hero.card.stats.hp_max : sum), 0),
  );
  if (healths.filter((health) => health > 0).length > 1 && state.tick < state.startTick + toSteps(limitS)) return null;
  const best = Math.max(...healths);
  return { winner: healths.indexOf(best) === healths.lastIndexOf(best) ? sideOfTeam(healths.indexOf(best)) : null };
}

export const matchRuleset: Ruleset = {
  start(world) {
    world.state.startTick = toSteps(matchOf(world).gatherS);
  },
  afterStep(world) {
    const { state } = world;
    const { teamSizes, countdownS } = matchOf(world);
    if (turnoutOf(world).every((count, team) => count === teamSizes[team]))
      state.startTick = Math.min(state.startTick, state.tick + toSteps(countdownS));
  },
  judge,
  holdsHeroes: ({ state }) => state.tick <= state.startTick,
  keepsFallenBosses: true,
};
