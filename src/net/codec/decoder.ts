import { fieldsOf, type Props, type FieldReader, type SnapshotTable } from "../../snapshot/fields.ts";
import { ByteReader, unpackJson } from "./bytes.ts";
import { END, layoutOf, type TableLayout } from "./layout.ts";

interface Row {
  readonly bornTick: number;
  readonly values: Readonly<Record<string, number>>;
  /** A row is one object for good, as it is in the world, because pictures hold on to them. */
  readonly thing: Record<string, unknown>;
}

interface Page {
  readonly rows: ReadonlyMap<number, Row>;
  readonly listed: readonly number[];
}

/** All that one frame holds. It shares what has not changed with the frame before. */
export interface DecodedFrame {
  readonly tick: number;
  readonly pages: readonly Page[];
  /** Props that this frame is the first to do without. */
  readonly dropped: readonly number[];
}

function readIds(bytes: ByteReader): number[] {
  let id = 0;
  return Array.from({ length: bytes.whole() }, () => (id += bytes.whole()));
}

/** Rebuilds what a `SnapshotEncoder` has encoded. */
export class SnapshotDecoder<T> {
  readonly #root: SnapshotTable<T>;
  readonly #layout: ReadonlyMap<SnapshotTable<unknown>, TableLayout>;
  readonly #sheets: readonly TableLayout[];
  readonly #props: Record<number, unknown>;
  #last: DecodedFrame;

  constructor(root: SnapshotTable<T>, stock: readonly unknown[]) {
    this.#root = root;
    this.#layout = layoutOf(root);
    this.#sheets = [...this.#layout.values()];
    this.#props = Object.fromEntries(stock.entries());
    this.#last = { tick: 0, pages: this.#sheets.map(() => ({ rows: new Map(), listed: [] })), dropped: [] };
  }

  /** Frames must come in the order in which they were encoded. */
  decode(frame: Uint8Array): DecodedFrame {
    const bytes = new ByteReader(frame);
    const tick = bytes.whole();
    const pages = [...this.#last.pages];
    const changed = new Map<number, { rows: Map<number, Row>; listed: readonly number[] }>();
    const open = (index: number): { rows: Map<number, Row>; listed: readonly number[] } => {
      const page = changed.get(index) ?? { rows: new Map(pages[index]?.rows), listed: pages[index]?.listed ?? [] };
      changed.set(index, (pages[index] = page));
      return page;
    };
    for (let head = bytes.whole(); head !== END; head = bytes.whole()) {
      const { rows } = open(head >> 1);
      const id = bytes.whole();
      const row = (head % 2 === 0 ? rows.get(id) : undefined) ?? {
        bornTick: tick - bytes.whole(),
        values: {},
        thing: {},
      };
      const values = { ...row.values };
      let flags = bytes.whole();
      for (const { name } of this.#sheets[head >> 1]?.written ?? []) {
        if (flags % 2 === 1) values[name] = (values[name] ?? 0) + bytes.whole();
        flags = Math.floor(flags / 2);
      }
      rows.set(id, { ...row, values });
    }
    for (let index = bytes.whole(); index !== END; index = bytes.whole()) open(index).listed = readIds(bytes);
    for (let index = bytes.whole(); index !== END; index = bytes.whole())
      for (const id of readIds(bytes)) open(index).rows.delete(id);
    for (let id = bytes.whole(); id !== END; id = bytes.whole()) this.#props[id] = unpackJson(bytes.blob());
    const dropped: number[] = [];
    for (let id = bytes.whole(); id !== END; id = bytes.whole()) dropped.push(id);
    return (this.#last = { tick, pages, dropped });
  }

  /** The thing at `tick`: as `now` has it, but with what glides on its way to `next`. No frame before `now` can be shown afterwards. */
  show(now: DecodedFrame, next: DecodedFrame | undefined, tick: number): T {
    for (const id of now.dropped) Reflect.deleteProperty(this.#props, id);
    const spanTicks = next ? next.tick - now.tick : 1;
    const props = {
      words: this.#props,
      cards: this.#props,
      moves: this.#props,
      shapes: this.#props,
    } as unknown as Props;
    const built = new Set<Row>();
    const build = <Thing>(table: SnapshotTable<Thing>, id: number): Thing => {
      const index = this.#layout.get(table)?.index ?? 0;
      const row = now.pages[index]?.rows.get(id);
      if (!row) throw new Error(`A frame from the realm lacks a row of ${table.name}`);
      const { bornTick, values, thing } = row;
      if (built.has(row)) return thing as Thing;
      built.add(row);
      const later = next?.pages[index]?.rows.get(id);
      const perTick = (name: string): number =>
        later?.thing === thing ? ((later.values[name] ?? 0) - (values[name] ?? 0)) / spanTicks : 0;
      const reading: FieldReader = {
        tick,
        bornTick,
        props,
        thing,
        change: (name) => Number(table.fields[name as keyof Thing].read(perTick(name), reading)),
        row: build,
        list: (other) => now.pages[this.#layout.get(other)?.index ?? 0]?.listed.map((each) => build(other, each)) ?? [],
      };
      for (const [name, field] of fieldsOf(table)) {
        const glided = field.slack === undefined ? 0 : perTick(name) * (tick - now.tick);
        thing[name] = field.read((values[name] ?? 0) + glided, reading);
      }
      return thing as Thing;
    };
    return build(this.#root, 0);
  }
}
