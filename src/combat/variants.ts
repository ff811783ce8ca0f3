import { inputsOf, valuesAsked, type ResolverInput } from "../data/axes.ts";
import { BASE_BUNDLE, type Context } from "../data/context.ts";
import { find } from "../data/lookup.ts";
import type { Resolver } from "../data/schemas/variant.ts";
import { foldOption } from "../data/typed-text.ts";

/** The inputs as they arrive: any may be missing, or spelt in another way. */
export type ContextInput = Readonly<Record<string, string | boolean | undefined>>;

export interface Resolution {
  bundleId: string;
  resolverVersion: number;
  /** Normalised. An unknown value stands as its input's default. */
  context: Context;
  fallback: boolean;
}

function normalise({ values, aliases }: ResolverInput, given: string | boolean | undefined): string | undefined {
  if (given === undefined) return values[0];
  const typed = foldOption(String(given));
  return values.find((value) => [value, ...aliases(value)].some((name) => foldOption(name) === typed));
}

export function resolveVariant(resolver: Resolver, given: ContextInput): Resolution {
  const read = inputsOf(resolver).map((input) => {
    const known = normalise(input, find(given, input.id));
    return { id: input.id, known, value: known ?? input.values[0] ?? "" };
  });
  const fallback = read.some(({ known }) => known === undefined);
  const context = Object.fromEntries(
    read.map(({ id, value }) => [id, id === "liberated" ? value === "true" : value]),
  ) as Context;
  const row = fallback
    ? undefined
    : resolver.table.find((each) => read.every(({ id, value }) => valuesAsked(each, id)?.includes(value) ?? true));
  return { bundleId: row?.bundle ?? BASE_BUNDLE, resolverVersion: resolver.version, context, fallback };
}

/** A reading of the device's clock, in its own time zone. */
export interface LocalTime {
  /** 0 is Sunday. */
  weekday: number;
  /** With the minutes as a fraction. */
  hour: number;
}

export function timeOfDayAt(clock: Resolver["clock"], { weekday, hour }: LocalTime): Context["time_of_day"] {
  if (clock.eclipses.some((eclipse) => eclipse.weekday === weekday && hour >= eclipse.from_h && hour < eclipse.to_h)) {
    return "eclipse";
  }
  return hour >= clock.day_from_h && hour < clock.night_from_h ? "day" : "night";
}
