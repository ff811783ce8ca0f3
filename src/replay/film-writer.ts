import { toDigits } from "./digits.ts";
import { fieldsOf, type SnapshotField, type Props, type SnapshotTable, type FieldWriter } from "../snapshot/fields.ts";
import { TrackWriter } from "./track.ts";

/** One table as the file holds it: when each row is there, and a text of digits for each field. */
export interface FilmTable {
  readonly spans: string;
  readonly columns: Readonly<Record<string, string>>;
}

/** All that is needed to watch a fight without its rules. */
export interface Film extends Props {
  /** The world's tick at which it begins, and how many more it has. */
  readonly firstTick: number;
  readonly ticks: number;
  readonly tables: Readonly<Record<string, FilmTable>>;
}

interface Row {
  readonly index: number;
  readonly bornTick: number;
  seenTick: number;
  listedTicks: number;
  /** A field has a track only once it has changed. Most never do. */
  readonly values: (number | TrackWriter)[];
}

interface Sheet {
  readonly fields: readonly [string, SnapshotField<unknown>][];
  readonly rows: Row[];
  readonly byKey: Map<unknown, Row>;
}

/** About how many characters of the file each takes. */
const COST = { track: 2.5, knot: 3 };

/** In characters. With an hour's commands and marks, a film this long still fits the largest file that is read. */
const LONGEST_FILM = 2_800_000;

/** Makes a film of whatever it is shown, tick by tick. */
export class FilmWriter {
  /** About how long the film is so far, in characters. */
  size = 0;
  readonly #sheets = new Map<SnapshotTable<unknown>, Sheet>();
  readonly #props = { words: [], cards: [], moves: [], shapes: [] } as Record<keyof Props, unknown[]>;
  readonly #propIndexes = new Map<unknown, number>();
  #firstTick: number | undefined;
  #tick = 0;

  get isFull(): boolean {
    return this.size >= LONGEST_FILM;
  }

  /** Call it for every tick in order. */
  shoot<T>(table: SnapshotTable<T>, thing: T, tick: number): void {
    this.#firstTick ??= tick;
    this.#tick = tick;
    this.#see(table, thing, table);
  }

  /** The film so far. The shooting may go on afterwards. */
  finish(): Film {
    const firstTick = this.#firstTick ?? 0;
    const tables = [...this.#sheets].map(([{ name }, sheet]): [string, FilmTable] => [
      name,
      finishSheet(sheet, firstTick),
    ]);
    return { firstTick, ticks: this.#tick - firstTick, ...(this.#props as Props), tables: Object.fromEntries(tables) };
  }

  #prop(kind: keyof Props, value: unknown): number {
    let index = this.#propIndexes.get(value);
    if (index !== undefined) return index;
    // The world makes some moves afresh each time. Equal ones are kept once.
    const text = `\n${kind}${JSON.stringify(value)}`;
    index = this.#propIndexes.get(text);
    if (index === undefined) {
      index = this.#props[kind].push(value) - 1;
      this.size += text.length;
    }
    this.#propIndexes.set(value, index).set(text, index);
    return index;
  }

  #sheetOf(table: SnapshotTable<unknown>): Sheet {
    const sheet: Sheet = this.#sheets.get(table) ?? {
      fields: fieldsOf(table).filter(([, field]) => "write" in field),
      rows: [],
      byKey: new Map(),
    };
    this.#sheets.set(table, sheet);
    return sheet;
  }

  #list<T>(table: SnapshotTable<T>, things: readonly T[]): void {
    for (const [index, thing] of things.entries()) {
      const key = table.keyOf ? table.keyOf(thing, index) : thing;
      const { byKey } = this.#sheetOf(table);
      const earlier = byKey.get(key);
      // What comes back after a gap is a new row, so that a row is there for one stretch.
      if (earlier && earlier.bornTick + earlier.listedTicks < this.#tick) byKey.delete(key);
      const row = this.#see(table, thing, key);
      row.listedTicks = this.#tick - row.bornTick + 1;
    }
  }

  #see<T>(table: SnapshotTable<T>, thing: T, key: unknown): Row {
    const tick = this.#tick;
    const { fields, rows, byKey } = this.#sheetOf(table);
    let row = byKey.get(key);
    if (!row) {
      row = { index: rows.length, bornTick: tick, seenTick: -1, listedTicks: 0, values: [] };
      rows.push(row);
      byKey.set(key, row);
      this.size += (fields.length + 1) * COST.track;
    }
    if (row.seenTick === tick) return row;
    const writing: FieldWriter = {
      bornTick: row.bornTick,
      prop: (kind, value) => this.#prop(kind, value),
      row: (other, part) => this.#see(other, part, part).index,
      list: (other, things) => this.#list(other, things),
    };
    for (const [column, [name, field]] of fields.entries()) {
      const value = field.write?.(thing[name as keyof T], writing) || 0;
      let track = (row.values[column] ??= value);
      if (track === value) continue;
      if (typeof track === "number") {
        track = row.values[column] = new TrackWriter(row.bornTick, track, field.slack);
        if (row.seenTick > row.bornTick) track.add(row.seenTick, track.first);
      }
      if (track.add(tick, value)) this.size += COST.knot;
    }
    row.seenTick = tick;
    return row;
  }
}

function finishColumn(rows: readonly Row[], column: number): string {
  let base = 0;
  const tracks = rows.map(({ values }) => {
    const value = values[column] ?? 0;
    const track = typeof value === "number" ? new TrackWriter(0, value, undefined) : value;
    const text = track.finish(base);
    base = track.first;
    return text;
  });
  return tracks.join("");
}

function finishSheet({ fields, rows }: Sheet, firstTick: number): FilmTable {
  const spans = rows.flatMap((row, index) => [
    row.bornTick - (rows[index - 1]?.bornTick ?? firstTick),
    row.listedTicks,
  ]);
  const columns = fields.flatMap(([name], column): [string, string][] =>
    rows.every(({ values }) => values[column] === 0) ? [] : [[name, finishColumn(rows, column)]],
  );
  return { spans: toDigits(spans), columns: Object.fromEntries(columns) };
}
