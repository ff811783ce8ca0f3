import type { HitEvent, WorldEvent } from "../../world/events.ts";
import type { Fighter } from "../../world/state.ts";
import { formatAmount } from "../format.ts";
import type { TextKey } from "../i18n.ts";

export interface Wording {
  readonly over: Fighter;
  /** Its classes. */
  readonly kind: string;
  readonly amount: number;
  readonly write: (amount: number) => string;
  /** It is never added to another. */
  readonly alone?: boolean;
  readonly caption?: TextKey | false;
  readonly footnote?: string | false;
  /** The hero neither gave nor got it. */
  readonly aside: boolean;
}

/** The sign tells the player's losses from the enemy's without colour. */
function loss(victim: Fighter): Wording["write"] {
  return (amount) => `${victim.side === "player" ? "−" : ""}${formatAmount(amount)}`;
}

function wordHit({
  attacker,
  victim,
  row,
  critical,
  weakPoint,
  capped,
  shrouded,
  blocked,
  absorbed,
}: HitEvent): Wording {
  const aside = attacker.role !== "hero" && victim.role !== "hero";
  const soaked = absorbed > 0 && row.healthAfter === row.healthBefore;
  const kinds = { capped, shrouded, weak: weakPoint, critical, hurt: victim.side === "player", blocked, soaked };
  return {
    over: victim,
    kind: Object.entries(kinds)
      .flatMap(([kind, is]) => (is ? [kind] : []))
      .join(" "),
    amount: soaked ? absorbed : row.appliedDamage - absorbed,
    write: soaked ? formatAmount : loss(victim),
    alone: critical || weakPoint || capped,
    caption: !aside && (absorbed > 0 ? "hud.absorbed" : blocked ? "hud.blocked" : critical && "hud.critical"),
    footnote: capped && `×${row.multiplier.toFixed(2)}`,
    aside,
  };
}

/** What floats up from an event, if anything does. */
export function word(event: WorldEvent): Wording | undefined {
  if (event.type === "hit") return wordHit(event);
  if (!("fighter" in event)) return undefined;
  const over = event.fighter;
  const about = { over, aside: over.role !== "hero" && !over.boss };
  if (event.type === "coins" && event.change > 0)
    return { over, aside: false, kind: "coins", amount: event.change, write: (sum) => `+${sum} 🪙` };
  if (event.type === "heal")
    return { ...about, kind: "heal", amount: event.amount, write: (sum) => `+${formatAmount(sum)}` };
  if (event.type === "dot") return { ...about, kind: "dot", amount: event.row.appliedDamage, write: loss(over) };
  if (event.type === "evaded") return { ...about, kind: "evaded", amount: 0, write: () => "", caption: "hud.evaded" };
  return undefined;
}
