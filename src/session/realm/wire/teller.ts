import { toSteps } from "../../../world/time.ts";
import type { Table, Writing } from "../../replay/fields.ts";
import { ByteWriter, packText } from "./bytes.ts";
import { END, layoutOf, type Sheet } from "./layout.ts";

/** A card or a move that nobody has used for this long is forgotten, since heroes change theirs without end. */
const PROP_LIFE_TICKS = toSteps(60);
const NO_PROPS = new Uint8Array();

interface Row {
  readonly id: number;
  readonly bornTick: number;
  values: readonly number[];
  seenTick: number;
}

interface Page {
  readonly sheet: Sheet;
  readonly rows: Map<unknown, Row>;
  listed: readonly number[];
  nextId: number;
}

interface Prop {
  readonly id: number;
  /** Null for one that the listener has already. */
  readonly text: string | null;
  usedTick: number;
}

function writeRow(out: ByteWriter, { sheet }: Page, row: Row, before: readonly number[] | null, tick: number): void {
  let changed = 0;
  for (let place = row.values.length - 1; place >= 0; place--)
    changed = changed * 2 + Number(row.values[place] !== (before?.[place] ?? 0));
  if (before && changed === 0) return;
  out.whole(sheet.index * 2 + Number(!before));
  out.whole(row.id);
  if (!before) out.whole(tick - row.bornTick);
  out.whole(changed);
  for (const [place, value] of row.values.entries())
    if (value !== (before?.[place] ?? 0)) out.whole(value - (before?.[place] ?? 0));
}

function writeIds(out: ByteWriter, { sheet }: Page, ids: readonly number[]): void {
  out.whole(sheet.index);
  out.whole(ids.length);
  ids.forEach((id, index) => out.whole(id - (ids[index - 1] ?? 0)));
}

function writeProps(out: ByteWriter, added: readonly Prop[], dropped: readonly Prop[]): void {
  const entries = [...added.map(({ id, text }) => `[${id},${text}]`), ...dropped.map(({ id }) => `[${id}]`)];
  out.blob(entries.length > 0 ? packText(`[${entries.join()}]`) : NO_PROPS);
}

/**
 * Tells a changing thing to any number of listeners, as what has changed since the last frame. A frame is its tick,
 * then rows, lists and rows that are gone, each ended by `END`, and then the props that have come and gone.
 */
export class Teller<T> {
  readonly #root: Table<T>;
  readonly #pages: ReadonlyMap<Table<unknown>, Page>;
  readonly #propsByText = new Map<string, Prop>();
  readonly #propsByObject = new WeakMap<object, Prop>();
  #nextProp: number;
  #tick = 0;
  #out = new ByteWriter();
  #newProps: Prop[] = [];
  #lists = new Map<Page, number[]>();

  constructor(root: Table<T>, stock: readonly unknown[]) {
    this.#root = root;
    this.#pages = new Map(
      [...layoutOf(root)].map(([table, sheet]) => [table, { sheet, rows: new Map(), listed: [], nextId: 0 }]),
    );
    stock.forEach((value, id) => this.#propsByObject.set(value as object, { id, text: null, usedTick: 0 }));
    this.#nextProp = stock.length;
  }

  /** Ticks must rise. */
  tell(thing: T, tick: number): Uint8Array {
    const out = (this.#out = new ByteWriter());
    [this.#tick, this.#newProps, this.#lists] = [tick, [], new Map<Page, number[]>()];
    out.whole(tick);
    this.#see(this.#root, thing, this.#root);
    out.whole(END);
    for (const page of this.#pages.values()) {
      const ids = this.#lists.get(page) ?? [];
      if (ids.length !== page.listed.length || ids.some((id, index) => id !== page.listed[index]))
        writeIds(out, page, ids);
      page.listed = ids;
    }
    out.whole(END);
    for (const page of this.#pages.values()) {
      const gone: number[] = [];
      for (const [key, row] of page.rows) if (row.seenTick !== tick && page.rows.delete(key)) gone.push(row.id);
      if (gone.length > 0) writeIds(out, page, gone);
      if (page.rows.size === 0) page.nextId = 0;
    }
    out.whole(END);
    const stale = [...this.#propsByText.values()].filter(({ usedTick }) => tick > usedTick + PROP_LIFE_TICKS);
    for (const { text } of stale) this.#propsByText.delete(text ?? "");
    writeProps(out, this.#newProps, stale);
    return out.finish();
  }

  /** The last frame in full, for a new listener. */
  retell(): Uint8Array {
    const out = new ByteWriter();
    out.whole(this.#tick);
    for (const page of this.#pages.values())
      for (const row of page.rows.values()) writeRow(out, page, row, null, this.#tick);
    out.whole(END);
    for (const page of this.#pages.values()) if (page.listed.length > 0) writeIds(out, page, page.listed);
    out.whole(END);
    out.whole(END);
    writeProps(out, [...this.#propsByText.values()], []);
    return out.finish();
  }

  #prop(value: unknown): number {
    const object = typeof value === "object" && value !== null ? value : undefined;
    let prop = object && this.#propsByObject.get(object);
    if (prop?.text === null) return prop.id;
    const text = prop?.text ?? JSON.stringify(value);
    prop = this.#propsByText.get(text);
    if (!prop) {
      prop = { id: this.#nextProp++, text, usedTick: 0 };
      this.#propsByText.set(text, prop);
      this.#newProps.push(prop);
    }
    if (object) this.#propsByObject.set(object, prop);
    prop.usedTick = this.#tick;
    return prop.id;
  }

  #pageOf(table: Table<unknown>): Page {
    const page = this.#pages.get(table);
    if (!page) throw new Error(`No field names the table ${table.name}`);
    return page;
  }

  #see<Thing>(table: Table<Thing>, thing: Thing, key: unknown): number {
    const page = this.#pageOf(table);
    const known = page.rows.get(key);
    if (known?.seenTick === this.#tick) return known.id;
    const row = known ?? { id: page.nextId++, bornTick: this.#tick, values: [], seenTick: 0 };
    page.rows.set(key, row);
    row.seenTick = this.#tick;
    const writing: Writing = {
      bornTick: row.bornTick,
      prop: (_, value) => this.#prop(value),
      row: (other, part) => this.#see(other, part, part),
      list: (other, things) => {
        const ids = things.map((each, index) => this.#see(other, each, other.keyOf ? other.keyOf(each, index) : each));
        this.#lists.set(this.#pageOf(other), ids);
      },
    };
    const before = known ? known.values : null;
    row.values = page.sheet.written.map(([name, field]) => field.write?.(thing[name as keyof Thing], writing) || 0);
    writeRow(this.#out, page, row, before, this.#tick);
    return row.id;
  }
}
