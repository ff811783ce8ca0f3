import type { Card } from "../../data/schemas/card.ts";
import { SIDES, type SideName } from "../output.ts";
import { isBoss, type ScenarioEntry, type Scenario } from "../scenario.ts";

/** A side with no more fighters than this gives each a lane; a larger one gives each entry one, up to this many. */
const LANES_A_SIDE = 6;

/** One line of a chart or a timeline: a unit, an entry's units, or all the entries that are left over. */
export interface Lane {
  readonly side: SideName;
  /** Null for those left over. */
  readonly entity_uid: string | null;
  readonly boss: boolean;
  /** The ids of its units, filled in as they come. */
  readonly ids: number[];
}

/** Sorts units into few enough lanes to be read. */
export class Lanes {
  readonly all: Lane[] = [];
  /** The lane of each unit, by id − 1. */
  readonly ofUnit: number[] = [];
  private readonly places = new Map<ScenarioEntry, { next: number; step: number }>();

  constructor({ sides, entities }: Scenario) {
    const cards = new Map(entities.map((card) => [card.id, card]));
    const cardOf = (entry: ScenarioEntry): Card => cards.get(entry.entity_uid) as Card;
    const fightersOf = (entry: ScenarioEntry): number => (cardOf(entry).swarm?.enabled ? 1 : entry.count);
    for (const side of SIDES) {
      const entries = sides[side];
      const few = entries.reduce((sum, entry) => sum + fightersOf(entry), 0) <= LANES_A_SIDE;
      const named = entries.length > LANES_A_SIDE ? LANES_A_SIDE - 1 : entries.length;
      for (const entry of entries.slice(0, named)) {
        const count = few ? fightersOf(entry) : 1;
        this.places.set(entry, { next: this.all.length, step: Number(count > 1) });
        const boss = isBoss(entry, cardOf(entry));
        for (let copy = 0; copy < count; copy++) this.all.push({ side, entity_uid: entry.entity_uid, boss, ids: [] });
      }
      for (const entry of entries.slice(named)) this.places.set(entry, { next: this.all.length, step: 0 });
      if (named < entries.length) this.all.push({ side, entity_uid: null, boss: false, ids: [] });
    }
  }

  /** Takes in the unit with the next id, and gives its lane. */
  admit(entry: ScenarioEntry): number {
    const place = this.places.get(entry) as { next: number; step: number };
    const lane = place.next;
    place.next += place.step;
    this.all[lane]?.ids.push(this.ofUnit.push(lane));
    return lane;
  }
}
