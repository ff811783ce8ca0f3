import type { Card } from "../data/schemas/card.ts";
import type { Attributes, Build, Gear, HeroTables } from "../data/schemas/hero.ts";
import { effectiveStats } from "./stats.ts";

type Growth = Pick<Build, "level" | "points">;

export function attributesOf(tables: HeroTables, build: Growth): Attributes {
  const gained = (build.level - 1) * tables.progression.auto_points_each_attr_per_level;
  const total = (name: keyof Attributes): number => tables.attributes[name] + gained + build.points[name];
  return {
    strength: total("strength"),
    vitality: total("vitality"),
    agility: total("agility"),
    intelligence: total("intelligence"),
    luck: total("luck"),
  };
}

/** The hero as an ordinary card: `template`, with the stats that the level, the points and the gear give. */
export function heroCard(template: Card, tables: HeroTables, build: Growth, gear: readonly Gear[]): Card {
  const { bases, coefficients: per, caps } = tables;
  const { strength, vitality, agility, intelligence, luck } = attributesOf(tables, build);
  const hpBonus = gear.reduce((sum, piece) => sum + piece.hp_bonus, 0);
  const hpFlatBonus = gear.reduce((sum, piece) => sum + piece.hp_flat_bonus, 0);
  const weapon = gear.find((piece) => piece.weapon)?.weapon;
  const bare = {
    ...template.stats,
    hp_max: bases.hp * (1 + hpBonus) + hpFlatBonus + per.hp_per_strength * strength + per.hp_per_vitality * vitality,
    atk: bases.attack + per.attack_per_strength * strength,
    def: bases.defense + per.defense_per_vitality * vitality,
    aim: Math.min(caps.accuracy_max, bases.accuracy + per.accuracy_per_agility * agility),
    eva: Math.min(caps.evasion_max, bases.evasion + per.evasion_per_agility * agility),
    rate: Math.min(caps.attack_speed_max, bases.attack_speed + per.attack_speed_per_agility * agility),
    mana: {
      mc: bases.mana + per.mana_per_intelligence * intelligence,
      mr: bases.mana_refill + per.mana_refill_per_intelligence * intelligence,
    },
    ...(weapon && { HPS: 1 / weapon.hit_interval_s, range_m: weapon.range_m }),
  };
  const geared = effectiveStats(
    bare,
    gear.flatMap((piece) => piece.effects),
  );
  return {
    ...template,
    stats: {
      ...bare,
      atk: geared.atk,
      def: geared.def,
      aim: Math.min(caps.accuracy_max, geared.aim),
      eva: Math.min(caps.evasion_max, geared.eva),
      rate: Math.min(caps.attack_speed_max, geared.rate),
      regen_hps: geared.regen_hps,
      mitigation_passive: geared.mitigation_passive,
      resist: geared.resist,
    },
    critical: {
      share: Math.min(1, bases.critical_share + per.critical_share_per_luck * luck),
      factor: bases.critical_factor,
    },
  };
}
