import type { EffectPaint } from "../../data/schemas/visual-effect.ts";
import type { Actor } from "../fighters/actor.ts";
import { crowdColourOf } from "../fighters/crowd.ts";
import type { Triple } from "../maths.ts";
import type { Paints } from "../paints.ts";

const ELEMENTS: Partial<Record<string, keyof Paints>> = { fire: "fire", poison: "life", cold: "frost" };

/** The colour of a fighter's weapon, unless that is too near grey to be seen on sand. */
export function gleamOf(actor: Actor | undefined, usual: Triple): Triple {
  const dye = actor?.weapon?.colour;
  const colour = dye ? crowdColourOf(dye) : usual;
  return Math.max(...colour) - Math.min(...colour) > 0.4 ? colour : usual;
}

/** The colour that an effect's paint has when this fighter makes it. */
export function colourOfPaint(paints: Paints, paint: EffectPaint, maker: Actor | undefined): Triple {
  if (paint !== "magic" && paint !== "weapon") return paints[paint];
  const fighter = maker?.fighter;
  const element = ELEMENTS[fighter?.card.stats.damage_type ?? ""];
  const magic = paints[element ?? (fighter?.side === "player" ? "turquoise" : "violet")];
  return paint === "weapon" ? gleamOf(maker, magic) : magic;
}
