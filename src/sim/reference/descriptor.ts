import * as z from "zod/mini";
import { card } from "../../data/schemas/card.ts";
import { config, inlineConfig, objective } from "../../data/schemas/config.ts";
import {
  amount,
  id,
  lenient,
  list,
  number,
  option,
  or,
  refined,
  text,
  whole,
  withAliases,
} from "../../data/schemas/fields.ts";
import { foldOption, readNumeral } from "../../data/typed-text.ts";
import { EVENT_TYPES, METHODS, REASONS, STATES } from "../output.ts";
import { formatVersion, sides } from "../scenario.ts";

const OPS = ["==", "!=", "<", "<=", ">", ">="] as const;
const op = or(option(OPS, { "=": "==", "≠": "!=", "≤": "<=", "≥": ">=" }), "==");

const comparison = z.strictObject({ op, value: number() });
export type Comparison = z.output<typeof comparison>;

/** A number, or a text such as `"< 20.0"`. */
const expectation = lenient((written) => {
  if (typeof written === "number") return { value: written };
  if (typeof written !== "string") return written;
  const [, op, value = ""] = /^\s*([=!<>≠≤≥]+)?(.*)$/s.exec(written) ?? [];
  return { op, value: readNumeral(value) ?? written };
}, comparison);

const rows = {
  event_type: option(EVENT_TYPES),
  kind: z.optional(option(["cast", "arrival", "emergency_start", "emergency_end", "target_switch"])),
  cause: z.optional(option(["taunt", "emergency", "strategy", "card", "no_target"])),
  actor_id: z.optional(whole(1)),
  target_id: z.optional(whole(1)),
};

function tidyType(written: unknown): unknown {
  const type = (written as { type?: unknown } | null | undefined)?.type;
  return typeof type === "string" ? { ...(written as object), type: foldOption(type) } : written;
}

const assertion = lenient(
  tidyType,
  z.discriminatedUnion("type", [
    z.strictObject({ type: z.literal("window_reason_count"), reason: option(REASONS), op, value: whole() }),
    z.strictObject({
      type: z.literal("aoe_k_engage_track"),
      window_idx: or(z.union([option(["any", "all"]), whole()]), "all"),
      op,
      value: z.union([option(["min(N,M)"], { "min(N, M)": "min(N,M)" }), whole()]),
    }),
    z.strictObject({ type: z.literal("log_event_count"), ...rows, op, value: whole() }),
    z.strictObject({ type: z.literal("log_event_time"), ...rows, nth: or(whole(1), 1), op, value: number() }),
  ]),
);
export type Assertion = z.output<typeof assertion>;

const expected = refined(
  z.strictObject({
    state: z.optional(option(STATES)),
    t_decide_s: z.optional(expectation),
    hp_final_by_side: z.optional(z.strictObject({ player: z.optional(expectation), enemy: z.optional(expectation) })),
    mc_final_by_side: z.optional(
      z.strictObject({ player: z.optional(z.nullable(expectation)), enemy: z.optional(z.nullable(expectation)) }),
    ),
    window_count: z.optional(expectation),
    deaths: z.optional(z.array(z.strictObject({ id: whole(1), t_s: expectation }))),
    assertions: list(assertion),
  }),
  ({ assertions, hp_final_by_side, mc_final_by_side, ...rest }, report) => {
    if (assertions.length + Object.keys({ ...rest, ...hp_final_by_side, ...mc_final_by_side }).length > 0) return;
    report([], {
      ar: "لا يتوقّع هذا الاختبار شيئًا. أضف `state` على الأقل.",
      en: "This test expects nothing. Add `state` at least.",
    });
  },
);

export const descriptor = refined(
  z.strictObject({
    format_version: formatVersion,
    id: z.string().check(z.trim(), z.minLength(1)),
    title: z.optional(text),
    objective: z.optional(objective),
    battle_config_ref: z.optional(id),
    config: z.optional(inlineConfig),
    method: z.optional(option(METHODS)),
    entities: list(card),
    sides,
    tolerance: or(
      z.strictObject({ time_s: or(amount, 0.001), hp_abs: or(amount, 0.01), mc_abs: or(amount, 0.01) }),
      {},
    ),
    expected,
  }),
  ({ battle_config_ref, config }, report) => {
    if ((battle_config_ref === undefined) !== (config === undefined)) return;
    report(["battle_config_ref"], {
      ar: "يلزم واحد بالضبط من `battle_config_ref` و`config`.",
      en: "A test needs exactly one of `battle_config_ref` and `config`.",
    });
  },
);
export type Descriptor = z.output<typeof descriptor>;

/** Tests, with the cards and configs that they name. */
export const packFile = withAliases(
  { cases: "tests", cards: "entities", battle_configs: "configs" },
  z.strictObject({
    format_version: formatVersion,
    title: z.optional(text),
    configs: list(config),
    entities: list(card),
    tests: list(descriptor),
  }),
);
