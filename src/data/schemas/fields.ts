// The schema of every kind of record, with the help that editors show. Start here, with the field types that all of
// them are built from.
import * as z from "zod/mini";
import { find, isHolder } from "../lookup.ts";
import type { Path, Severity } from "../read/problem.ts";
import { foldOption, readNumeral } from "../typed-text.ts";

export const NUMBER_LIMIT = 1e9;

export const FORMATS = { id: /^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$/, colour: /^#[0-9a-fA-F]{6}$/ };

/** The aliases of each object's keys and of each option's values, for messages and for editors. */
export const KEY_ALIASES = new Map<z.core.$ZodType, Readonly<Record<string, string>>>();
export const OPTION_ALIASES = new Map<z.core.$ZodType, Readonly<Record<string, string>>>();

/** A schema that first tidies what a person typed. What cannot be tidied goes on unchanged, and is refused there. */
export type Lenient<T extends z.ZodMiniType> = z.ZodMiniPipe<z.ZodMiniTransform, T>;

export function lenient<T extends z.ZodMiniType>(tidy: (value: unknown) => unknown, schema: T): Lenient<T> {
  return z.pipe(z.transform(tidy), schema);
}

function tidyNumber(value: unknown): unknown {
  return typeof value === "string" ? (readNumeral(value) ?? value) : value;
}

export function number(min = -NUMBER_LIMIT, max = NUMBER_LIMIT): Lenient<z.ZodMiniNumber> {
  return lenient(tidyNumber, z.number().check(z.gte(min), z.lte(max)));
}

export function positive(max = NUMBER_LIMIT): Lenient<z.ZodMiniNumber> {
  return lenient(tidyNumber, z.number().check(z.gt(0), z.lte(max)));
}

export function whole(min = 0, max = NUMBER_LIMIT): Lenient<z.ZodMiniNumber> {
  return lenient(tidyNumber, z.int().check(z.gte(min), z.lte(max)));
}

export type Option<T extends string> = Lenient<z.ZodMiniEnum<{ [K in T]: K }>>;

/** One of `values`, in any case and spacing, or one of the `aliases` for it. */
export function option<const T extends string>(values: readonly T[], aliases: Record<string, T> = {}): Option<T> {
  const spellings = [...Object.entries(aliases), ...values.map((value) => [value, value] as const)];
  const meanings = new Map(spellings.map(([spelling, value]) => [foldOption(spelling), value]));
  const tidy = (value: unknown): unknown =>
    typeof value === "string" ? (meanings.get(foldOption(value)) ?? value) : value;
  const schema = z.enum(values);
  OPTION_ALIASES.set(schema, aliases);
  return lenient(tidy, schema);
}

/** An object told apart by its `kind`, which is read as leniently as any other option. */
export function byKind<T extends z.ZodMiniType>(union: T): Lenient<T> {
  const tidy = (value: unknown): unknown =>
    typeof value === "object" && value !== null && "kind" in value && typeof value.kind === "string"
      ? { ...value, kind: foldOption(value.kind) }
      : value;
  return lenient(tidy, union);
}

export function list<T extends z.ZodMiniType>(item: T): z.ZodMiniPrefault<z.ZodMiniArray<T>> {
  return z.prefault(z.array(item), []);
}

/** `schema`, with `fallback` for a field that is left out. */
export function or<T extends z.ZodMiniType>(schema: T, fallback: z.input<T>): z.ZodMiniPrefault<T> {
  return z.prefault(schema, fallback);
}

/** The help that an editor shows for a field. */
export function about<T extends z.ZodMiniType>(description: string, schema: T): T {
  return schema.check(z.describe(description));
}

export const flag = lenient(
  (value) =>
    typeof value === "string" && /^(true|false)$/.test(foldOption(value)) ? foldOption(value) === "true" : value,
  z.boolean(),
);
export const amount = number(0);
export const share = number(0, 1);
export const id = z.string().check(z.trim(), z.regex(FORMATS.id));
export const colour = z.string().check(z.trim(), z.regex(FORMATS.colour));

const filled = z.string().check(z.trim(), z.minLength(1));
export const text = z.strictObject({ ar: filled, en: filled });
export type Text = z.output<typeof text>;
export type Language = keyof Text;
export const LANGUAGES: readonly Language[] = ["ar", "en"];

/** A place on the ground, in metres. North is −z. */
export const point = z.strictObject({ x: number(-500, 500), z: number(-500, 500) });
export type Point = z.output<typeof point>;

/** A place in a level, where floors may lie above one another. */
export const position = z.strictObject({
  ...point.shape,
  y: z.optional(about("Its height, where floors lie above one another. Left out: on the highest.", number(-30, 100))),
});
export type Position = z.output<typeof position>;

/** A position whose height is known. */
export interface Position3 extends Point {
  y: number;
}

/** An object whose keys may also be written as their `aliases`. An alias beside the key that it stands for is refused. */
export function withAliases<T extends z.ZodMiniType>(aliases: Readonly<Record<string, string>>, schema: T): Lenient<T> {
  const tidy = (value: unknown): unknown => {
    if (!isHolder(value)) return value;
    const taken = new Set(Object.keys(value));
    return Object.fromEntries(
      Object.entries(value).map(([key, field]) => {
        const meant = find(aliases, key);
        if (meant === undefined || taken.has(meant)) return [key, field];
        taken.add(meant);
        return [meant, field];
      }),
    );
  };
  KEY_ALIASES.set(schema, aliases);
  return lenient(tidy, schema);
}

let warningsWanted = false;

/** Runs `parse` with warnings raised as issues. At any other time they are dropped, and so never fail a parse. */
export function withWarnings<T>(parse: () => T): T {
  warningsWanted = true;
  try {
    return parse();
  } finally {
    warningsWanted = false;
  }
}

/** Raises a problem with the field at `path`, counted from the value being refined. */
export type ReportProblem = (path: Path, message: Text, severity?: Severity) => void;

/** `schema`, with a check across its fields. `inspect` runs once every field has the right type. */
export function refined<T extends z.ZodMiniType>(
  schema: T,
  inspect: (value: z.output<T>, report: ReportProblem) => void,
): T {
  const check = z.check<z.output<T>>(({ value, issues }) => {
    inspect(value, (path, message, severity = "error") => {
      if (severity === "warning" && !warningsWanted) return;
      const params = { message, severity };
      issues.push({ code: "custom", input: value, path: [...path], message: message.en, params, continue: true });
    });
  });
  return schema.check(check);
}
