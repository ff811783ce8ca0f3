import type { AdventureContent } from "../../../../data/kinds.ts";
import { find } from "../../../../data/lookup.ts";
import type { StatChange, StatPath } from "../../../../data/schemas/effect.ts";
import type { Item, Use, Wear } from "../../../../data/schemas/item.ts";
import type { Perk } from "../../../../data/schemas/perk.ts";
import { formatPercent } from "../../../format.ts";
import { inLanguage, t, type TextKey } from "../../../i18n.ts";
import { formatFigure } from "../words.ts";

const EFFECT_NAMES: Readonly<Record<StatPath, TextKey>> = {
  "attack.atk": "panels.figures.attack",
  "stats.atk": "panels.figures.attack",
  "stats.def": "panels.figures.defence",
  "stats.aim": "panels.figures.accuracy",
  "stats.eva": "panels.figures.evasion",
  "stats.rate": "panels.figures.rate",
  "stats.regen_hps": "panels.effects.regen",
  "stats.mitigation_passive": "panels.effects.mitigation",
  "resist.physical": "panels.effects.physical",
  "resist.magic": "panels.effects.magic",
  "resist.fire": "panels.effects.fire",
  "resist.cold": "panels.effects.cold",
  "resist.poison": "panels.effects.poison",
};
const AMOUNTS: readonly StatPath[] = ["attack.atk", "stats.atk", "stats.def", "stats.rate", "stats.regen_hps"];

function effectWords({ affects, op, value }: StatChange): { name: string; value: string } {
  const size = op === "mul" ? value - 1 : value;
  const figure =
    op !== "mul" && AMOUNTS.includes(affects) ? formatFigure(Math.abs(size), 2) : formatPercent(Math.abs(size));
  const sign = op === "set" ? "=" : size < 0 ? "−" : "+";
  return { name: t(EFFECT_NAMES[affects]), value: sign + figure };
}

export function perkTexts(perk: Perk): string[] {
  const shares = {
    heal_on_kill: perk.heal_on_kill_share,
    critical: perk.critical_share,
    cooldown: 1 - perk.cooldown_factor,
    refill: perk.mana_refill_factor - 1,
    speed: perk.speed_factor - 1,
  };
  return (Object.keys(shares) as (keyof typeof shares)[])
    .filter((name) => shares[name] > 0)
    .map((name) => t(`panels.traits.${name}`, { share: formatPercent(shares[name]) }));
}

function wearTexts(content: AdventureContent, { moveset: id, perk, effects }: Wear): string[] {
  const moveset = find(content.movesets, id ?? "");
  return [
    ...(moveset ? [inLanguage(moveset.summary)] : []),
    ...(moveset?.guard ? [t("panels.traits.guard", { share: formatPercent(moveset.guard.mitigate) })] : []),
    ...(perk ? perkTexts(perk) : []),
    // The others show in the sheet's figures.
    ...effects
      .filter(({ affects }) => EFFECT_NAMES[affects].startsWith("panels.effects"))
      .map((effect) => t("panels.traits.effect", effectWords(effect))),
  ];
}

function useTexts({ heal_share, mana_share, effects, for_s, move, cooldown_s }: Use): string[] {
  return [
    ...(heal_share > 0 ? [t("panels.traits.heals", { share: formatPercent(heal_share) })] : []),
    ...(mana_share > 0 ? [t("panels.traits.mana", { share: formatPercent(mana_share) })] : []),
    ...effects.map((effect) => t("panels.traits.lasting", { ...effectWords(effect), seconds: for_s })),
    ...(move?.factor ? [t("panels.traits.blow", { share: formatPercent(move.factor) })] : []),
    t("panels.traits.wait", { seconds: cooldown_s }),
  ];
}

/** What an item does, beside the figures that it changes. */
export function itemTraitsOf(content: AdventureContent, item: Item): string[] {
  const upgrades = Object.values(content.items).some(({ wear }) => wear?.material === item.id);
  return [
    ...(item.wear ? wearTexts(content, item.wear) : []),
    ...(item.use ? useTexts(item.use) : []),
    ...(upgrades ? [t("panels.traits.material")] : []),
  ];
}
