import { effectiveStats, type Modifier, type Stats } from "../../combat/stats.ts";
import type { CardStats } from "../../data/schemas/card.ts";

/** The modifiers of a list that do one operation to one number, in the list's order. */
class Column {
  readonly op: Modifier["op"];
  readonly affects: Modifier["affects"];
  readonly modifiers: Modifier[] = [];
  /** The index of each modifier in the list, and what it adds or multiplies by. */
  private readonly indexes: number[] = [];
  private readonly terms: number[] = [];
  /** The running total before each term. Those after `knownUntil` are out of date. */
  private readonly totals: number[] = [NaN];
  private knownUntil = 0;

  constructor({ op, affects }: Modifier) {
    this.op = op;
    this.affects = affects;
  }

  private termOf({ value }: Modifier): number {
    return this.op === "mitigate" || this.op === "penetrate_def" ? 1 - value : value;
  }

  private positionOf(index: number): number {
    let low = 0;
    for (let high = this.indexes.length; low < high;) {
      const middle = (low + high) >> 1;
      if ((this.indexes[middle] as number) < index) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  insert(index: number, modifier: Modifier): void {
    const at = this.positionOf(index);
    this.indexes.splice(at, 0, index);
    this.modifiers.splice(at, 0, modifier);
    this.terms.splice(at, 0, this.termOf(modifier));
    this.knownUntil = Math.min(this.knownUntil, at);
  }

  remove(index: number): void {
    const at = this.positionOf(index);
    this.indexes.splice(at, 1);
    this.modifiers.splice(at, 1);
    this.terms.splice(at, 1);
    this.knownUntil = Math.min(this.knownUntil, at);
  }

  replace(index: number, modifier: Modifier): void {
    const at = this.positionOf(index);
    const term = this.termOf(modifier);
    if (term !== this.terms[at]) this.knownUntil = Math.min(this.knownUntil, at);
    this.modifiers[at] = modifier;
    this.terms[at] = term;
  }

  /** The sum or the product of `start` and the terms, worked out again only from the first term that has changed. */
  totalFrom(start = this.op === "add" ? 0 : 1): number {
    const { terms, totals } = this;
    if (totals[0] !== start) this.knownUntil = 0;
    totals[0] = start;
    const adds = this.op === "add";
    let total = totals[this.knownUntil] as number;
    for (let at = this.knownUntil; at < terms.length; at++) {
      total = adds ? total + (terms[at] as number) : total * (terms[at] as number);
      totals[at + 1] = total;
    }
    this.knownUntil = terms.length;
    return total;
  }
}

function columnKeyOf({ op, affects }: Modifier): string {
  if (op === "mitigate" || op === "penetrate_def") return op;
  return `${op} ${affects === "attack.atk" ? "stats.atk" : (affects ?? "")}`;
}

/**
 * The modifiers on a unit or a side. Their order decides the last bit of a sum, so a removed one's place goes to the
 * last, and totals are never mended by subtracting.
 */
export class ModifierList {
  readonly items: Modifier[];
  /** Kept from the first time that they are asked for, which is only when there are many modifiers. */
  private columnsByKey: Map<string, Column> | null = null;

  constructor(items: Modifier[] = []) {
    this.items = items;
  }

  private columnOf(columns: Map<string, Column>, modifier: Modifier): Column {
    const key = columnKeyOf(modifier);
    let column = columns.get(key);
    if (!column) columns.set(key, (column = new Column(modifier)));
    return column;
  }

  get columns(): ReadonlyMap<string, Column> {
    if (this.columnsByKey) return this.columnsByKey;
    const columns = (this.columnsByKey = new Map<string, Column>());
    for (const [index, modifier] of this.items.entries()) this.columnOf(columns, modifier).insert(index, modifier);
    return columns;
  }

  /** Gives the modifier's index. */
  add(modifier: Modifier): number {
    const index = this.items.push(modifier) - 1;
    if (this.columnsByKey) this.columnOf(this.columnsByKey, modifier).insert(index, modifier);
    return index;
  }

  /** Gives the modifier that has moved to `index`, if one has. */
  removeAt(index: number): Modifier | null {
    const { items, columnsByKey: columns } = this;
    const removed = items[index] as Modifier;
    const last = items.pop() as Modifier;
    if (columns) this.columnOf(columns, last).remove(items.length);
    if (last === removed) return null;
    items[index] = last;
    if (!columns) return last;
    const [from, to] = [this.columnOf(columns, removed), this.columnOf(columns, last)];
    if (from === to) {
      from.replace(index, last);
    } else {
      from.remove(index);
      to.insert(index, last);
    }
    return last;
  }
}

/**
 * `effectiveStats` under the modifiers of these lists, one after another, to the last bit. It is the quicker way
 * when there are many modifiers and few of them change at a time.
 */
export function statsUnderMany(base: CardStats, lists: readonly ModifierList[]): Stats {
  const totals = new Map<string, Modifier>();
  const modifiers: Modifier[] = [];
  for (const list of lists) {
    for (const [key, column] of list.columns) {
      const { op, affects } = column;
      if (op === "set") for (const modifier of column.modifiers) modifiers.push(modifier);
      else if (column.modifiers.length > 0)
        totals.set(key, { op, affects, value: column.totalFrom(totals.get(key)?.value) });
    }
  }
  for (const total of totals.values()) if (total.op === "add" || total.op === "mul") modifiers.push(total);
  const stats = effectiveStats(base, modifiers);
  stats.armourLeft = totals.get("penetrate_def")?.value ?? 1;
  stats.damageLeft = totals.get("mitigate")?.value ?? 1;
  return stats;
}
