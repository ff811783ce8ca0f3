import type { Content } from "../../data/kinds.ts";
import { BOSS_TAG } from "../../data/fielded-cards.ts";
import { find } from "../../data/lookup.ts";
import type { Body, Card } from "../../data/schemas/card.ts";
import { BENCH_LIMITS } from "../../game/bench.ts";
import { SIDES, type SideName } from "../../sim/output.ts";
import { isBoss, type Scenario } from "../../sim/scenario.ts";

/** How far past the touch of two bodies a plain attack reaches at least. */
const LEAST_REACH_M = 0.6;

/** An entry of the scenario, with a card that can stand in a level. */
export interface TrialTroop {
  readonly side: SideName;
  readonly written: Card;
  readonly card: Card & { readonly body: Body };
  readonly count: number;
  readonly distanceM: number;
}

export interface Troops {
  readonly hero: TrialTroop;
  readonly others: readonly TrialTroop[];
  /** The scenario has more fighters than the field holds. */
  readonly thinned: boolean;
}

/** The body of the content's card that is most like this one: in being a swarm, in type, in style, then in health. */
function standInBody({ cards }: Content, card: Card): Body {
  const unlikeness = (other: Card): number =>
    (other.body?.speed_mps ? 0 : 1000) +
    (Boolean(other.swarm?.enabled) === Boolean(card.swarm?.enabled) ? 0 : 100) +
    (other.type === card.type ? 0 : 30) +
    (other.style === card.style ? 0 : 10) +
    Math.abs(Math.log(other.stats.hp_max / card.stats.hp_max));
  const [body] = Object.values(cards)
    .sort((a, b) => unlikeness(a) - unlikeness(b))
    .flatMap((other) => other.body ?? []);
  if (!body) throw new Error("No card of the content has a body");
  return body;
}

/** Without moves, a card strikes and casts just as the simulator has it. */
function plain<T extends Card>(card: T): T {
  return { ...card, moves: [], phases: [], kit: undefined };
}

function troopsIn(content: Content, { sides, entities }: Scenario): TrialTroop[] {
  return SIDES.flatMap((side) =>
    sides[side].flatMap((entry, index) => {
      const written = entities.find(({ id }) => id === entry.entity_uid);
      if (!written) return [];
      const tags = written.tags.filter((tag) => tag !== BOSS_TAG);
      const card = {
        ...written,
        // No file can hold this id, so the trial's cards hide none of the content's.
        id: `trial:${side}:${index}`,
        tags: isBoss(entry, written) ? [...tags, BOSS_TAG] : tags,
        behavior: { ...written.behavior, target_rule: entry.strategy ?? written.behavior.target_rule },
        body: written.body ?? standInBody(content, written),
        // A Run Package may summon a card that this content lacks.
        moves: written.moves.filter(({ summon }) => !summon || find(content.cards, summon.card)?.body),
      };
      return [{ side, written, card, count: entry.count, distanceM: entry.distance_m }];
    }),
  );
}

/** One with a kit keeps it. Any other has only the strike button, and can at least run and jump as a hero does. */
function heroFrom(first: TrialTroop, legs: Body | undefined): TrialTroop {
  const { body } = first.card;
  const card = {
    ...first.card,
    id: "trial:hero",
    swarm: undefined,
    body: {
      ...body,
      speed_mps: body.speed_mps || (legs?.speed_mps ?? 0),
      jump_mps: body.jump_mps || (legs?.jump_mps ?? 0),
    },
  };
  return { ...first, count: 1, card: card.kit ? card : plain(card) };
}

/** What is left of the first entry once the player has taken one fighter of it. */
function restOf(first: TrialTroop): TrialTroop[] {
  const { swarm, id } = first.card;
  const rest = { ...first, count: first.count - 1 };
  if (!swarm?.enabled) return [rest];
  const less = (count: number): number => Math.max(0, count - 1);
  const smaller = { ...swarm, N0: less(swarm.N0), M: less(swarm.M) || 1, total: swarm.total && less(swarm.total) };
  return [{ ...first, count: 1, card: { ...first.card, id: `${id}:rest`, swarm: smaller } }, rest];
}

/** A range that was written for a battle without places must still reach from one body to another. */
function withReach(troop: TrialTroop, all: readonly TrialTroop[]): TrialTroop {
  const { card, side } = troop;
  if (card.moves.length > 0) return troop;
  const widestM = Math.max(...all.map((other) => (other.side === side ? 0 : other.card.body.radius_m)));
  const range_m = Math.max(card.stats.range_m, card.body.radius_m + widestM + LEAST_REACH_M);
  return { ...troop, card: { ...card, stats: { ...card.stats, range_m } } };
}

/** How many stand on the field at most. */
export function headcount(troops: readonly TrialTroop[]): number {
  const sizeOf = ({ swarm }: Card): number => (swarm?.enabled ? Math.min(swarm.M, swarm.total ?? Infinity) : 1);
  return troops.reduce((sum, { card, count }) => sum + count * sizeOf(card), 0);
}

/** `legs` are those of the game's own hero. */
export function troopsOf(content: Content, scenario: Scenario, legs: Body | undefined): Troops {
  const all = troopsIn(content, scenario);
  const [first, ...later] = all;
  if (!first) throw new Error("The scenario has no fighter");
  // A kit is a set of buttons, which only the player can press.
  const others = [...restOf(first), ...later]
    .filter(({ count }) => count > 0)
    .map((troop) => withReach(troop.card.kit ? { ...troop, card: plain(troop.card) } : troop, all));
  const share = Math.min(1, (BENCH_LIMITS.max - 1) / headcount(others));
  return {
    hero: withReach(heroFrom(first, legs), all),
    others: others.map((troop) => ({ ...troop, count: Math.max(1, Math.floor(troop.count * share)) })),
    thinned: share < 1,
  };
}
