import { find } from "../data/lookup.ts";
import { DamagedReplayError, Digits } from "./digits.ts";
import { fieldsOf, type SnapshotField, type FieldReader, type SnapshotTable } from "../snapshot/fields.ts";
import type { Film } from "./film-writer.ts";
import { TrackReader } from "./track.ts";

/** Far more than a fight has, and few enough that no file can stall the picture. */
const MOST = { rows: 300_000, atOnce: 1000 };

interface Sheet {
  /** In rising order. */
  readonly births: readonly number[];
  readonly spans: readonly number[];
  readonly longestSpan: number;
  readonly fields: Map<string, { readonly field: SnapshotField<unknown>; readonly column: TrackReader | undefined }>;
  /** A row is one object for good, as it was in the world, because pictures hold on to them. */
  readonly things: Map<number, Record<string, unknown>>;
}

function readSpans(digits: Digits, film: Film, part: string): Pick<Sheet, "births" | "spans" | "longestSpan"> {
  const births: number[] = [];
  const spans: number[] = [];
  const leavingAt = new Map<number, number>();
  const lastTick = film.firstTick + film.ticks;
  let [tick, atOnce, longestSpan] = [film.firstTick, 0, 0];
  while (!digits.ended) {
    const born = digits.next(tick, lastTick, tick);
    const span = digits.next(0, lastTick + 1 - born);
    while (tick < born) atOnce -= leavingAt.get(++tick) ?? 0;
    if (span > 0) leavingAt.set(born + span, (leavingAt.get(born + span) ?? 0) + 1);
    if ((span > 0 && ++atOnce > MOST.atOnce) || births.push(born) > MOST.rows) throw new DamagedReplayError(part);
    spans.push(span);
    longestSpan = Math.max(longestSpan, span);
  }
  return { births, spans, longestSpan };
}

/** A film, unpacked so that any tick of it can be read at once. Making one checks every number in it. */
export class FilmReader {
  readonly #film: Film;
  readonly #sheets = new Map<SnapshotTable<unknown>, Sheet>();

  constructor(film: Film, root: SnapshotTable<unknown>) {
    this.#film = film;
    this.#sheetOf(root);
  }

  /** The row as it was at `tick`. */
  row<T>(table: SnapshotTable<T>, index: number, tick: number): T {
    const { births, fields, things } = this.#sheetOf(table);
    const thing = things.get(index) ?? {};
    things.set(index, thing);
    const valueOf = (name: string, when: number): unknown => {
      const { field, column } = fields.get(name) ?? {};
      return field?.read(column?.at(index, when, field.slack !== undefined) ?? 0, reading);
    };
    const reading: FieldReader = {
      tick,
      bornTick: births[index] ?? 0,
      props: this.#film,
      thing,
      change: (name) => Number(valueOf(name, tick)) - Number(valueOf(name, tick - 1)),
      row: (other, otherIndex) => this.row(other, otherIndex, tick),
      list: (other) => this.listed(other, tick),
    };
    for (const name of fields.keys()) thing[name] = valueOf(name, tick);
    return thing as T;
  }

  /** The rows that are there at `tick`. */
  listed<T>(table: SnapshotTable<T>, tick: number): T[] {
    const { births, spans, longestSpan } = this.#sheetOf(table);
    const things: T[] = [];
    let index = 0;
    for (let after = births.length; index < after;) {
      const middle = (index + after) >> 1;
      if ((births[middle] as number) + longestSpan <= tick) index = middle + 1;
      else after = middle;
    }
    for (; (births[index] ?? Infinity) <= tick; index++) {
      if ((births[index] as number) + (spans[index] as number) > tick) things.push(this.row(table, index, tick));
    }
    return things;
  }

  /** The ticks at which the rows come, in order. */
  births(table: SnapshotTable<unknown>): readonly number[] {
    return this.#sheetOf(table).births;
  }

  /** The rows that are there from the first tick to the last, as they are at the first. */
  lasting<T>(table: SnapshotTable<T>): T[] {
    const { firstTick, ticks } = this.#film;
    return this.#sheetOf(table).spans.flatMap((span, index) =>
      span > ticks ? [this.row(table, index, firstTick)] : [],
    );
  }

  #sheetOf(table: SnapshotTable<unknown>): Sheet {
    const known = this.#sheets.get(table);
    if (known) return known;
    const film = this.#film;
    const part = `film.tables.${table.name}`;
    const { spans = "", columns = {} } = find(film.tables, table.name) ?? {};
    const rows = readSpans(new Digits(spans, `${part}.spans`), film, `${part}.spans`);
    const sheet: Sheet = { ...rows, fields: new Map(), things: new Map() };
    for (const [name, field] of fieldsOf(table)) {
      for (const part of field.tables ?? []) this.#sheetOf(part);
      const [min, max] = field.bounds?.(film, (other) => this.births(other).length) ?? [0, 0];
      const text = field.bounds && rows.births.length > 0 ? find(columns, name) : undefined;
      const digits = text === undefined ? undefined : new Digits(text, `${part}.columns.${name}`);
      const column =
        digits && new TrackReader(digits, rows.births, { min, max, lastTick: film.firstTick + film.ticks });
      if (digits?.ended === false) throw new DamagedReplayError(`${part}.columns.${name}`);
      sheet.fields.set(name, { field, column });
    }
    this.#sheets.set(table, sheet);
    return sheet;
  }
}
