// Reference packs: battles with the results that are expected of them. Start here, where one is run and judged.
import { visible } from "../../data/read/problem.ts";
import type { Language, Text } from "../../data/schemas/fields.ts";
import { FORMAT_VERSION, SIDES, type LogRow, type Run } from "../output.ts";
import { csvFile } from "../reports/csv.ts";
import { simulate } from "../simulate.ts";
import type { Assertion, Comparison, Descriptor } from "./descriptor.ts";
import type { ReferenceTest } from "./read-pack.ts";

export interface Check {
  name: string;
  expected: string;
  actual: string | number | null;
  passed: boolean;
}

export interface TestOutcome {
  id: string;
  title: Text | null;
  passed: boolean;
  checks: Check[];
}

/** The tolerance widens what counts as equal; `<` and `>` are exact. */
function holds(actual: number, { op, value }: Comparison, tolerance = 0): boolean {
  const equal = Math.abs(actual - value) <= tolerance;
  if (op === "==" || op === "!=") return equal === (op === "==");
  return (op.startsWith("<") ? actual < value : actual > value) || (equal && op.endsWith("="));
}

function written(op: Comparison["op"], value: number | string): string {
  return op === "==" ? String(value) : `${op} ${value}`;
}

function compare(name: string, actual: number | null, wanted: Comparison | null, tolerance = 0): Check {
  const passed = wanted === null || actual === null ? wanted === actual : holds(actual, wanted, tolerance);
  return { name, expected: wanted ? written(wanted.op, wanted.value) : "null", actual, passed };
}

function trackEngaged({ window_idx, op, value }: Extract<Assertion, { type: "aoe_k_engage_track" }>, run: Run): Check {
  const areaSizes = new Map<number, number[]>();
  for (const row of run.log) {
    if (row.event_type !== "hit" || !row.payload.aoe || row.target?.side !== "enemy") continue;
    const sizes = areaSizes.get(row.window_idx) ?? [];
    if (!sizes.includes(row.payload.aoe.k_engage)) areaSizes.set(row.window_idx, [...sizes, row.payload.aoe.k_engage]);
  }
  const windows = run.windows.filter(({ idx, constants_snapshot: { swarm } }) =>
    typeof window_idx === "number" ? idx === window_idx : swarm.N > 0,
  );
  const fitting = windows.filter(({ idx, constants_snapshot: { swarm } }) => {
    const wanted = { op, value: value === "min(N,M)" ? Math.min(swarm.N, swarm.M) : value };
    return (areaSizes.get(idx) ?? [swarm.k_engage]).every((engaged) => holds(engaged, wanted));
  });
  const passed = fitting.length > 0 && (window_idx === "any" || fitting.length === windows.length);
  const actual = `${fitting.length}/${windows.length}`;
  return { name: `aoe_k_engage_track(${window_idx})`, expected: written(op, value), actual, passed };
}

function assert(assertion: Assertion, run: Run, { time_s }: Descriptor["tolerance"]): Check {
  if (assertion.type === "aoe_k_engage_track") return trackEngaged(assertion, run);
  if (assertion.type === "window_reason_count") {
    const count = run.windows.filter(({ reason }) => reason === assertion.reason).length;
    return compare(`${assertion.type}(${assertion.reason})`, count, assertion);
  }
  const { type, event_type, kind, cause, actor_id, target_id } = assertion;
  const fits = ({ actor, target, payload, ...row }: LogRow): boolean =>
    row.event_type === event_type &&
    (kind === undefined || ("kind" in payload && payload.kind === kind)) &&
    (cause === undefined || ("cause" in payload && payload.cause === cause)) &&
    (actor_id === undefined || actor?.run_entity_id === actor_id) &&
    (target_id === undefined || target?.run_entity_id === target_id);
  const rows = run.log.filter(fits);
  const filters = [event_type, kind, cause, actor_id && `actor ${actor_id}`, target_id && `target ${target_id}`];
  const name = `${type}(${filters.filter(Boolean).join(", ")})`;
  if (type === "log_event_count") return compare(name, rows.length, assertion);
  return compare(`${name}[${assertion.nth}]`, rows[assertion.nth - 1]?.t_s ?? null, assertion, time_s);
}

function* checksOf({ expected, tolerance }: Descriptor, run: Run): Generator<Check> {
  const { result } = run;
  const { state, t_decide_s, window_count, deaths } = expected;
  if (state) yield { name: "state", expected: state, actual: result.state, passed: result.state === state };
  if (t_decide_s) yield compare("t_decide_s", result.t_decide_s, t_decide_s, tolerance.time_s);
  for (const [key, within] of [
    ["hp_final_by_side", tolerance.hp_abs],
    ["mc_final_by_side", tolerance.mc_abs],
  ] as const) {
    for (const side of SIDES) {
      const wanted = expected[key]?.[side];
      if (wanted !== undefined) yield compare(`${key}.${side}`, result[key][side], wanted, within);
    }
  }
  if (window_count) yield compare("window_count", result.window_count, window_count);
  if (deaths) {
    const dead = result.units.filter((unit) => unit.t_death_s !== null);
    yield compare("deaths", dead.length, { op: "==", value: deaths.length });
    for (const { id, t_s } of deaths)
      yield compare(`deaths(${id})`, result.units[id - 1]?.t_death_s ?? null, t_s, tolerance.time_s);
  }
  for (const assertion of expected.assertions) yield assert(assertion, run, tolerance);
}

export function runTest({ descriptor, scenario }: ReferenceTest): TestOutcome {
  const checks = [...checksOf(descriptor, simulate(scenario, { method: descriptor.method }))];
  return { id: descriptor.id, title: descriptor.title ?? null, passed: checks.every((check) => check.passed), checks };
}

const WORDS = {
  pass: { ar: "نجح", en: "pass" },
  fail: { ar: "فشل", en: "FAIL" },
  expected: { ar: "المتوقَّع", en: "expected" },
  actual: { ar: "الفعلي", en: "got" },
} satisfies Record<string, Text>;

function asText(tests: readonly TestOutcome[], passed: number, language: Language): string {
  const word = (key: keyof typeof WORDS): string => WORDS[key][language];
  const lines = tests.flatMap(({ id, title, passed, checks }) => [
    visible(`${word(passed ? "pass" : "fail")}  ${id}  ${title?.[language] ?? ""}`).trimEnd(),
    ...checks
      .filter((check) => !check.passed)
      .map(
        ({ name, expected, actual }) =>
          `      ${name}: ${word("expected")} ${expected}, ${word("actual")} ${String(actual)}`,
      ),
  ]);
  const total = { ar: `الناجح: ${passed} من ${tests.length}.`, en: `${passed} of ${tests.length} passed.` };
  return `${[...lines, total[language]].join("\n")}\n`;
}

export function testReport(tests: readonly TestOutcome[], format: "text" | "json" | "csv", language: Language): string {
  const passed = tests.filter((test) => test.passed).length;
  if (format === "text") return asText(tests, passed, language);
  if (format === "json")
    return `${JSON.stringify({ passed, failed: tests.length - passed, tests, format_version: FORMAT_VERSION })}\n`;
  const rows = tests.flatMap(({ id, checks }) =>
    checks.map((check) => [id, check.name, check.expected, check.actual, String(check.passed), FORMAT_VERSION]),
  );
  return [...csvFile("test,check,expected,actual,passed,format_version", rows, (row) => row)].join("");
}
