import { card } from "../../src/data/schemas/card.ts";

export const name = { ar: "اسم", en: "Name" };

/** A card with the given stats over plain ones, as it is after loading. */
export function cardWith(stats = {}, rest = {}) {
  return card.parse({
    id: "unit",
    type: "monster",
    name,
    stats: { hp_max: 1000, atk: 100, def: 0, ...stats },
    ...rest,
  });
}

export function effect(target, affects, op, value, start_s = 0, duration_s = 5) {
  return { target, affects, op, value, window: { start_s, duration_s } };
}

export function ability(effects, rest = {}) {
  return { name, cooldown_s: 10, effects, ...rest };
}
