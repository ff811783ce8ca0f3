import { MODES, REGION_STATES, TIMES_OF_DAY } from "./context.ts";
import { find } from "./lookup.ts";
import type { Resolver } from "./schemas/variant.ts";

/** One input of the resolver, built in or declared in its `axes`. */
export interface ResolverInput {
  readonly id: string;
  /** The first is the default. */
  readonly values: readonly string[];
  readonly aliases: (value: string) => readonly string[];
}

export const BUILT_IN_INPUTS = {
  time_of_day: TIMES_OF_DAY,
  region_state: REGION_STATES,
  mode: MODES,
  liberated: ["false", "true"],
} as const;

export function inputsOf({ aliases, axes }: Resolver): ResolverInput[] {
  const builtIn = (Object.keys(BUILT_IN_INPUTS) as (keyof typeof BUILT_IN_INPUTS)[]).map((id) => ({
    id,
    values: BUILT_IN_INPUTS[id],
    aliases: (value: string) => find(aliases[id], value) ?? [],
  }));
  const declared = axes.map(({ id, values, default: usual }) => ({
    id,
    values: values.map((value) => value.id).sort((a, b) => Number(b === usual) - Number(a === usual)),
    aliases: (value: string) => values.find((each) => each.id === value)?.aliases ?? [],
  }));
  return [...builtIn, ...declared];
}

/** The values of an input that a row of the table asks for. Undefined means that any fits. */
export function valuesAsked({ when }: Resolver["table"][number], input: string): readonly string[] | undefined {
  const asked = find<readonly string[] | boolean | undefined>(when, input);
  return typeof asked === "boolean" ? [String(asked)] : asked;
}
