import { find, isBranch } from "../../../data/lookup.ts";
import type { Path } from "../../../data/read/problem.ts";
import type { Text } from "../../../data/schemas/fields.ts";
import { SIDES } from "../../../sim/output.ts";
import type { Scenario } from "../../../sim/scenario.ts";

/** One value that two scenarios do not share. */
export interface RunDifference {
  /** The name of the card that it is in, if any. */
  readonly card: Text | null;
  readonly path: Path;
  /** Undefined where one has no such value. */
  readonly values: readonly [unknown, unknown];
}

function* between(a: unknown, b: unknown, path: Path, card: Text | null): Generator<RunDifference> {
  if (!isBranch(a) && !isBranch(b)) {
    if (a !== b) yield { card, path, values: [a, b] };
    return;
  }
  if (![a, b].every((value) => value === undefined || isBranch(value))) {
    yield { card, path, values: [a, b] };
    return;
  }
  const [left = {}, right = {}] = [a, b] as (Record<string, unknown> | undefined)[];
  for (const key of new Set([...Object.keys(left), ...Object.keys(right)])) {
    yield* between(find(left, key), find(right, key), [...path, Array.isArray(a ?? b) ? Number(key) : key], card);
  }
}

/** What differs in the cards that both use, in the config and in the sides. An entry that one lacks is one difference. */
export function runDifferences(a: Scenario, b: Scenario): RunDifference[] {
  const rules = ({ config }: Scenario): object => ({ ...config, id: undefined, title: undefined, meta: undefined });
  const ofCards = a.entities.flatMap((card) => {
    const other = b.entities.find(({ id }) => id === card.id);
    return other ? [...between(card, other, [], card.name)] : [];
  });
  const ofSides = SIDES.flatMap((side) => {
    const length = Math.max(a.sides[side].length, b.sides[side].length);
    return Array.from({ length }, (_, index) => {
      const [left, right] = [a.sides[side][index], b.sides[side][index]];
      const same = left?.entity_uid === right?.entity_uid;
      const card = (same && a.entities.find(({ id }) => id === left?.entity_uid)?.name) || null;
      return [...between(same ? left : left?.entity_uid, same ? right : right?.entity_uid, [side, index], card)];
    }).flat();
  });
  return [
    ...ofCards,
    ...ofSides,
    ...between(rules(a), rules(b), [], null),
    ...between(a.method, b.method, ["method"], null),
  ];
}
