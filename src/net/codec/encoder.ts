import { toSteps } from "../../world/time.ts";
import type { SnapshotTable, FieldWriter } from "../../snapshot/fields.ts";
import { ByteWriter, packText } from "./bytes.ts";
import { END, layoutOf, type TableLayout } from "./layout.ts";

/** A card or a move that nobody has used for this long is forgotten, since heroes change theirs without end. */
const PROP_LIFE_TICKS = toSteps(60);
const NONE: readonly number[] = [];
const NO_BYTES = new Uint8Array();
const NO_SOURCE = Symbol();

interface Row {
  readonly id: number;
  readonly bornTick: number;
  readonly values: number[];
  /** What each value was made from, where that is a plain number, flag or word. Most stay the same for long. */
  readonly sources: unknown[];
  /** In the last frame. */
  readonly changes: number[];
  seenTick: number;
}

interface Page {
  readonly sheet: TableLayout;
  readonly rows: Map<unknown, Row>;
  /** In the last frame, and in the one being encoded. */
  listed: readonly number[];
  listing: readonly number[];
  /** How many rows the frame being encoded has. */
  seen: number;
  nextId: number;
}

interface Prop {
  readonly id: number;
  /** Null for one that the listener has already. */
  readonly text: string | null;
  /** Kept, since each newcomer is sent them all. */
  readonly packed: Uint8Array;
  usedTick: number;
}

function newRow(page: Page, bornTick: number): Row {
  const filled = <T>(value: T): T[] => page.sheet.written.map(() => value);
  return {
    id: page.nextId++,
    bornTick,
    values: filled(0),
    sources: filled(NO_SOURCE),
    changes: filled(0),
    seenTick: 0,
  };
}

/** `firstAt` is the frame's tick for a row that the listener has not had, and otherwise null. */
function writeRow(
  out: ByteWriter,
  { sheet }: Page,
  row: Row,
  changes: readonly number[],
  firstAt: number | null,
): void {
  let changed = 0;
  for (let column = changes.length - 1; column >= 0; column--) changed = changed * 2 + (changes[column] === 0 ? 0 : 1);
  if (firstAt === null && changed === 0) return;
  out.whole(sheet.index * 2 + Number(firstAt !== null));
  out.whole(row.id);
  if (firstAt !== null) out.whole(firstAt - row.bornTick);
  out.whole(changed);
  for (const change of changes) if (change !== 0) out.whole(change);
}

function writeIds(out: ByteWriter, { sheet }: Page, ids: readonly number[]): void {
  out.whole(sheet.index);
  out.whole(ids.length);
  ids.forEach((id, index) => out.whole(id - (ids[index - 1] ?? 0)));
}

function dropUnseen(page: Page, tick: number): number[] {
  const gone: number[] = [];
  page.rows.forEach((row, key) => row.seenTick !== tick && page.rows.delete(key) && gone.push(row.id));
  if (page.rows.size === 0) page.nextId = 0;
  return gone;
}

function writeProps(out: ByteWriter, added: readonly Prop[], dropped: readonly Prop[]): void {
  for (const { id, packed } of added) {
    out.whole(id);
    out.blob(packed);
  }
  out.whole(END);
  for (const { id } of dropped) out.whole(id);
  out.whole(END);
}

/**
 * Encodes a changing thing for any number of decoders, as what has changed since the last frame. A frame is its tick,
 * then rows, lists, rows that are gone, new props and props that are gone, each ended by `END`.
 */
export class SnapshotEncoder<T> {
  readonly #root: SnapshotTable<T>;
  readonly #pages: ReadonlyMap<SnapshotTable<unknown>, Page>;
  readonly #propsByText = new Map<string, Prop>();
  readonly #propsByObject = new WeakMap<object, Prop>();
  /** Words are few, all come from the content, and are never forgotten. */
  readonly #propsByWord = new Map<unknown, Prop>();
  #nextProp: number;
  #tick = 0;
  readonly #out = new ByteWriter();
  #newProps: Prop[] = [];
  readonly #writing: FieldWriter & { bornTick: number } = {
    bornTick: 0,
    prop: (_, value) => this.#prop(value),
    row: (table, part) => this.#see(table, part, part),
    list: (table, things) => {
      this.#pageOf(table).listing = things.map((each, index) =>
        this.#see(table, each, table.keyOf ? table.keyOf(each, index) : each),
      );
    },
  };

  constructor(root: SnapshotTable<T>, stock: readonly unknown[]) {
    this.#root = root;
    this.#pages = new Map(
      [...layoutOf(root)].map(([table, sheet]) => [
        table,
        { sheet, rows: new Map(), listed: NONE, listing: NONE, seen: 0, nextId: 0 },
      ]),
    );
    stock.forEach((value, id) =>
      this.#propsByObject.set(value as object, { id, text: null, packed: NO_BYTES, usedTick: 0 }),
    );
    this.#nextProp = stock.length;
  }

  /** Ticks must rise. */
  encode(thing: T, tick: number): Uint8Array {
    const out = this.#out;
    this.#tick = tick;
    this.#newProps = [];
    out.whole(tick);
    this.#see(this.#root, thing, this.#root);
    out.whole(END);
    for (const page of this.#pages.values()) {
      const ids = page.listing;
      if (ids.length !== page.listed.length || ids.some((id, index) => id !== page.listed[index]))
        writeIds(out, page, ids);
      page.listed = ids;
      page.listing = NONE;
    }
    out.whole(END);
    for (const page of this.#pages.values()) {
      if (page.seen < page.rows.size) writeIds(out, page, dropUnseen(page, tick));
      page.seen = 0;
    }
    out.whole(END);
    const stale: Prop[] = [];
    for (const prop of this.#propsByText.values()) if (tick > prop.usedTick + PROP_LIFE_TICKS) stale.push(prop);
    for (const { text } of stale) this.#propsByText.delete(text ?? "");
    writeProps(out, this.#newProps, stale);
    return out.finish();
  }

  /** The last frame in full, for a new listener. */
  encodeFull(): Uint8Array {
    const out = this.#out;
    out.whole(this.#tick);
    for (const page of this.#pages.values())
      for (const row of page.rows.values()) writeRow(out, page, row, row.values, this.#tick);
    out.whole(END);
    for (const page of this.#pages.values()) if (page.listed.length > 0) writeIds(out, page, page.listed);
    out.whole(END);
    out.whole(END);
    writeProps(out, [...this.#propsByText.values()], []);
    return out.finish();
  }

  #prop(value: unknown): number {
    const object = typeof value === "object" && value !== null ? value : undefined;
    let prop = object ? this.#propsByObject.get(object) : this.#propsByWord.get(value);
    if (prop?.text === null) return prop.id;
    if (prop && prop.usedTick + PROP_LIFE_TICKS >= this.#tick) {
      prop.usedTick = Math.max(prop.usedTick, this.#tick);
      return prop.id;
    }
    const text = prop?.text ?? JSON.stringify(value);
    prop = this.#propsByText.get(text);
    if (!prop) {
      prop = { id: this.#nextProp++, text, packed: packText(text), usedTick: 0 };
      this.#propsByText.set(text, prop);
      this.#newProps.push(prop);
    }
    if (object) this.#propsByObject.set(object, prop);
    else this.#propsByWord.set(value, prop);
    prop.usedTick = object ? this.#tick : Infinity;
    return prop.id;
  }

  #pageOf(table: SnapshotTable<unknown>): Page {
    const page = this.#pages.get(table);
    if (!page) throw new Error(`No field names the table ${table.name}`);
    return page;
  }

  #see<Thing>(table: SnapshotTable<Thing>, thing: Thing, key: unknown): number {
    const page = this.#pageOf(table);
    const known = page.rows.get(key);
    if (known?.seenTick === this.#tick) return known.id;
    const { written } = page.sheet;
    const row = known ?? newRow(page, this.#tick);
    if (!known) page.rows.set(key, row);
    row.seenTick = this.#tick;
    page.seen++;
    const { values, sources, changes } = row;
    let column = -1;
    for (const { name, field } of written) {
      const source = thing[name as keyof Thing];
      changes[++column] = 0;
      if (source === sources[column]) continue;
      // A null has no rows, but any other value of a field with tables may stand for some.
      const isPlain = source === null || (typeof source !== "object" && !field.tables);
      sources[column] = isPlain ? source : NO_SOURCE;
      // A part of the thing may have set it to its own.
      this.#writing.bornTick = row.bornTick;
      const value = field.write?.(source, this.#writing) || 0;
      changes[column] = value - (values[column] ?? 0);
      values[column] = value;
    }
    writeRow(this.#out, page, row, changes, known ? null : this.#tick);
    return row.id;
  }
}
