import { BASE_BUNDLE, MODES, REGION_STATES, TIMES_OF_DAY, type Context } from "../data/context.ts";
import type { Resolver } from "../data/schemas/variant.ts";
import { foldOption } from "../data/typed-text.ts";

/** The inputs as they arrive: any may be missing, or spelt in another way. */
export type ContextInput = Partial<Record<keyof Context, string | boolean | undefined>>;

export interface Resolution {
  bundleId: string;
  resolverVersion: number;
  /** Normalised. An unknown value stands as its input's default. */
  context: Context;
  fallback: boolean;
}

function normalise<T extends string>(
  values: readonly [T, ...T[]],
  aliases: Readonly<Record<string, readonly string[]>>,
  input: string | boolean | undefined,
): T | undefined {
  if (input === undefined) return values[0];
  const typed = foldOption(String(input));
  return values.find((value) => value === typed || aliases[value]?.some((alias) => foldOption(alias) === typed));
}

function fits(when: Resolver["table"][number]["when"], context: Context): boolean {
  return (
    (when.time_of_day?.includes(context.time_of_day) ?? true) &&
    (when.region_state?.includes(context.region_state) ?? true) &&
    (when.mode?.includes(context.mode) ?? true) &&
    (when.liberated ?? context.liberated) === context.liberated
  );
}

export function resolveVariant(resolver: Resolver, input: ContextInput): Resolution {
  const { aliases } = resolver;
  const time = normalise(TIMES_OF_DAY, aliases.time_of_day, input.time_of_day);
  const region = normalise(REGION_STATES, aliases.region_state, input.region_state);
  const mode = normalise(MODES, aliases.mode, input.mode);
  const liberated = normalise(["false", "true"], aliases.liberated, input.liberated);
  const fallback = !(time && region && mode && liberated);
  const context: Context = {
    time_of_day: time ?? TIMES_OF_DAY[0],
    region_state: region ?? REGION_STATES[0],
    mode: mode ?? MODES[0],
    liberated: liberated === "true",
  };
  const row = fallback ? undefined : resolver.table.find(({ when }) => fits(when, context));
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
