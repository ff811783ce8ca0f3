import type { Card } from "../data/schemas/card.ts";
import type { Move, Shape } from "../data/schemas/move.ts";
import { STEPS_PER_S } from "../world/time.ts";

/** What the numbers of a film stand for, where they are not amounts. */
export interface Props {
  readonly words: readonly string[];
  readonly cards: readonly Card[];
  readonly moves: readonly Move[];
  readonly shapes: readonly Shape[];
}

/** What a field may ask while one row is being filmed. */
export interface FieldWriter {
  readonly bornTick: number;
  prop<K extends keyof Props>(kind: K, value: Props[K][number]): number;
  row<T>(table: SnapshotTable<T>, thing: T): number;
  list<T>(table: SnapshotTable<T>, things: readonly T[]): void;
}

/** What a field may ask while one row is being rebuilt. */
export interface FieldReader {
  readonly tick: number;
  readonly bornTick: number;
  readonly props: Props;
  /** With the fields that come before this one. */
  readonly thing: object;
  /** By how much another field of the row has changed in the last tick. */
  change(field: string): number;
  row<T>(table: SnapshotTable<T>, index: number): T;
  list<T>(table: SnapshotTable<T>): T[];
}

/** How one value becomes a whole number and back. A film that lacks the field gives 0, so 0 is its default. */
export interface SnapshotField<T> {
  /** Left out, or giving nothing, the field takes no room in the film. */
  write?(value: T, writing: FieldWriter): number | undefined;
  read(number: number, reading: FieldReader): T;
  /** The numbers that it can take. Left out, it has none. */
  bounds?(props: Props, rowsOf: (table: SnapshotTable<unknown>) => number): readonly [number, number];
  readonly slack?: number;
  /** Where its value is kept. */
  readonly tables?: readonly SnapshotTable<unknown>[];
}

/** Things of one kind, a row for each. */
export interface SnapshotTable<T> {
  readonly name: string;
  readonly fields: { readonly [K in keyof T]-?: SnapshotField<Required<T>[K]> };
  /** What makes a listed thing the same as in the tick before, where that is not being the same object. */
  keyOf?(thing: T, index: number): unknown;
}

const WIDEST = 1e9;

/** A number that jumps, kept to one part in `per`. */
export function quantized(per = 1, limit = WIDEST, round = Math.round): SnapshotField<number> {
  return {
    write: (value) => round(Math.min(limit, Math.max(-limit, value)) * per),
    read: (number) => number / per,
    bounds: () => [-limit * per, limit * per],
  };
}

/** A number that glides, kept to within `slack` parts in `per`. */
export function gliding(per: number, slack: number, limit = WIDEST): SnapshotField<number> {
  return { ...quantized(per, limit), slack };
}

/** The speed of a gliding field. */
export function speedOf(field: string): SnapshotField<number> {
  return { read: (_, reading) => reading.change(field) * STEPS_PER_S };
}

export const booleanField: SnapshotField<boolean> = { write: Number, read: Boolean, bounds: () => [0, 1] };

export const now: SnapshotField<number> = { read: (_, { tick }) => tick };

/** Counted from its row's first tick, which makes it small and often the same. */
export const moment: SnapshotField<number> = {
  write: (tick, { bornTick }) => Math.min(WIDEST, Math.max(-WIDEST, Math.round(tick - bornTick))),
  read: (number, { bornTick }) => number + bornTick,
  bounds: () => [-WIDEST, WIDEST],
};

/** What no picture, sound or screen reads. It is not filmed, and has a value that does no harm. */
export function unseen<T>(value: T): SnapshotField<T> {
  return { read: () => value };
}

/** Not filmed, because the fields before it tell. */
export function following<T>(from: (thing: never) => T): SnapshotField<T> {
  return { read: (_, { thing }) => from(thing as never) };
}

export function propField<K extends keyof Props>(kind: K): SnapshotField<Props[K][number]> {
  return {
    write: (value, writing) => writing.prop(kind, value),
    read: (index, { props }) => props[kind][index] as Props[K][number],
    bounds: (props) => [0, props[kind].length - 1],
  };
}

/** `field`, for a value that has another form in the world. */
export function through<T, Kept>(
  field: SnapshotField<Kept>,
  keep: (value: T) => Kept,
  give: (kept: Kept) => T,
): SnapshotField<T> {
  return {
    ...field,
    write: (value, writing) => field.write?.(keep(value), writing),
    read: (number, reading) => give(field.read(number, reading)),
  };
}

/** Kept as a word. One that this version does not know becomes the first of the options. */
export function oneOf<const T extends string>(...options: readonly [T, ...T[]]): SnapshotField<T> {
  return through<T, string>(propField("words"), String, (word) => options.find((each) => each === word) ?? options[0]);
}

/** For a field whose numbers are never negative. */
export function orNull<T>(field: SnapshotField<T>): SnapshotField<T | null> {
  return {
    ...field,
    write: (value, writing) => (value === null ? 0 : 1 + (field.write?.(value, writing) ?? 0)),
    read: (number, reading) => (number === 0 ? null : field.read(number - 1, reading)),
    bounds: (props, rowsOf) => [0, 1 + (field.bounds?.(props, rowsOf)[1] ?? 0)],
  };
}

export function rowOf<T>(table: SnapshotTable<T>): SnapshotField<T> {
  return {
    tables: [table],
    write: (thing, writing) => writing.row(table, thing),
    read: (index, reading) => reading.row(table, index),
    // A table that the film lacks gives a row of defaults.
    bounds: (_, rowsOf) => [0, Math.max(0, rowsOf(table) - 1)],
  };
}

/** All the table's rows that are there at the moment. A table is listed by one field only. */
export function rowsOf<T>(table: SnapshotTable<T>): SnapshotField<T[]> {
  return {
    tables: [table],
    write(things, writing) {
      writing.list(table, things);
      return undefined;
    },
    read: (_, reading) => reading.list(table),
  };
}

export function fieldsOf(table: SnapshotTable<unknown>): [string, SnapshotField<unknown>][] {
  return Object.entries(table.fields as Record<string, SnapshotField<unknown>>);
}
