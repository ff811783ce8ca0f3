import { armourOf, damageOf, type Damage } from "../../combat/damage.ts";
import { effectiveStats, type Stats } from "../../combat/stats.ts";
import type { LogEvent, LogRow, Method } from "../output.ts";
import type { Scenario } from "../scenario.ts";
import { simulateWith } from "../simulate.ts";
import { Recorder, type LoggedName } from "../solver/recorder.ts";
import type { Battle, Unit } from "../solver/state.ts";
import { modifiersOn } from "../solver/window.ts";
import { termsOf, type Term, type TermName } from "./terms.ts";

/** An attack's arithmetic, worked out again from the cards and the effects that were in force. */
export interface Working extends Damage {
  readonly K: number;
  readonly HPS: number;
  readonly terms: Record<TermName, Term>;
  /** `DEF_eff` before penetration. */
  readonly armour: number;
  /** The damage a second once each factor, and those before it, is counted. `mitigate` leads to `dpsFinal`. */
  readonly after: Record<"rate" | "fHit" | "resist" | "passive", number>;
}

export interface ExplainedRow {
  readonly row: LogRow;
  /** How long its window had lasted. */
  readonly seconds: number;
  /** Null unless the row is a unit's hit. */
  readonly working: Working | null;
}

const NO_RESISTANCE = { physical: 0, magic: 0, fire: 0, cold: 0, poison: 0 };

function workingOf(battle: Battle, attacker: Unit, victim: Unit): Working {
  const { K } = battle.config;
  const of = effectiveStats(attacker.card.stats, modifiersOn(attacker));
  const on = effectiveStats(victim.card.stats, modifiersOn(victim));
  const dps = (attack: Stats, defence: Stats): number => damageOf(attack, defence, K).dpsFinal;
  const own = termsOf(battle, attacker, of.damage_type, (stats) => dps(stats, on));
  const their = termsOf(battle, victim, of.damage_type, (stats) => dps(of, stats));
  // Each step is the real formula, with the factors after it made neutral.
  const toPassive = { ...on, damageLeft: 1 };
  const toResist = { ...toPassive, mitigation_passive: 0 };
  const toAim = { ...toResist, resist: NO_RESISTANCE };
  return {
    ...damageOf(of, on, K),
    K,
    HPS: of.HPS,
    armour: armourOf(on.def, K),
    terms: {
      atk: own("atk"),
      def: their("def"),
      penetration: own("penetration"),
      aim: own("aim"),
      eva: their("eva"),
      rate: own("rate"),
      resist: their("resist"),
      passive: their("passive"),
      mitigate: their("mitigate"),
    },
    after: {
      rate: dps({ ...of, aim: 1 }, { ...toAim, eva: 0 }),
      fHit: dps(of, toAim),
      resist: dps(of, toResist),
      passive: dps(of, toPassive),
    },
  };
}

/** Ends a run that has given all that was asked of it. */
class Enough extends Error {}

class Witness extends Recorder {
  private readonly wanted: ReadonlySet<number>;
  private readonly found: Map<number, ExplainedRow>;

  constructor(battle: Battle, method: Method, wanted: ReadonlySet<number>, found: Map<number, ExplainedRow>) {
    super(battle, method);
    this.wanted = wanted;
    this.found = found;
  }

  protected override add(actor: LoggedName | null, target: LoggedName | null, event: LogEvent): void {
    super.add(actor, target, event);
    const index = this.log.length - 1;
    if (!this.wanted.has(index)) return;
    const [attacker, victim] = [actor, target].map((named) => named && this.battle.units[named.id - 1]);
    const working = event.event_type === "hit" && attacker && victim ? workingOf(this.battle, attacker, victim) : null;
    this.found.set(index, { row: this.log[index] as LogRow, seconds: this.battle.nowS - this.startS, working });
    if (this.found.size === this.wanted.size) throw new Enough();
  }
}

/** Runs the battle as far as these rows of its log, and looks at who is under which effect just then. */
export function explainRows(scenario: Scenario, indexes: readonly number[]): Map<number, ExplainedRow> {
  const found = new Map<number, ExplainedRow>();
  try {
    simulateWith(scenario, {}, (battle, method) => new Witness(battle, method, new Set(indexes), found));
  } catch (error) {
    if (!(error instanceof Enough)) throw error;
  }
  return found;
}
