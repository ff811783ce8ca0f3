import { BUILT_IN_INPUTS, inputsOf, valuesAsked } from "../axes.ts";
import { say, sentences } from "../read/messages.ts";
import { suggest } from "../read/nearest.ts";
import type { Path } from "../read/problem.ts";
import type { ReportProblem, Text } from "../schemas/fields.ts";
import type { Resolver } from "../schemas/variant.ts";
import { foldOption } from "../typed-text.ts";
import type { Draft, DraftRecord } from "./draft.ts";
import { refer } from "./refer.ts";
import { referToSymbol } from "./symbols.ts";

const DECLARE_AXIS: Text = { ar: "أو عرّف مُدخلًا جديدًا في `axes`.", en: "Or declare a new input in `axes`." };

function notAValue(name: string, input: string, values: readonly string[]): Text {
  return sentences(say("not_an_input_value", { name, input }), suggest(name, values));
}

function checkTable(draft: Draft, { value, report }: DraftRecord<Resolver>): void {
  const { table } = value;
  const inputs = inputsOf(value);
  const names = inputs.map(({ id }) => id);
  const alwaysFits = (row: Resolver["table"][number]): boolean =>
    Object.keys(row.when).every((key) =>
      inputs.find(({ id }) => id === key)?.values.every((each) => valuesAsked(row, key)?.includes(each) ?? true),
    );
  table.forEach((row, r) => {
    refer(draft, report, ["table", r, "bundle"], "bundles", row.bundle);
    for (const key of Object.keys(row.when)) {
      const path = ["table", r, "when", key];
      const values = inputs.find(({ id }) => id === key)?.values;
      if (!values) report(path, sentences(say("unknown_key", { key }), suggest(key, names), DECLARE_AXIS));
      valuesAsked(row, key)?.forEach((asked, i) => {
        if (values && !values.includes(asked)) report([...path, i], notAValue(asked, key, values));
      });
    }
  });
  const last = table.at(-1);
  if (!last || !alwaysFits(last)) report(last ? ["table", table.length - 1, "when"] : ["table"], say("last_row"));
  const shadowed = table.findIndex(alwaysFits) + 1;
  if (shadowed > 0 && shadowed < table.length) report(["table", shadowed], say("row_never_reached"), "warning");
}

/** No spelling may stand for two values of one input. */
function checkAliases(
  report: ReportProblem,
  values: readonly string[],
  lists: readonly { name: string; aliases: readonly string[]; path: Path }[],
): void {
  const meanings = new Map(values.map((name) => [foldOption(name), name]));
  for (const { name, aliases, path } of lists) {
    aliases.forEach((alias, i) => {
      const taken = meanings.get(foldOption(alias)) ?? name;
      if (taken !== name) report([...path, i], say("alias_taken", { alias, taken }));
      meanings.set(foldOption(alias), taken);
    });
  }
}

function checkBuiltInAliases({ value, report }: DraftRecord<Resolver>, input: keyof typeof BUILT_IN_INPUTS): void {
  const values: readonly string[] = BUILT_IN_INPUTS[input];
  const lists = Object.entries(value.aliases[input]).map(([name, aliases]) => ({
    name,
    aliases,
    path: ["aliases", input, name],
  }));
  for (const { name, path } of lists) if (!values.includes(name)) report(path, notAValue(name, input, values));
  checkAliases(report, values, lists);
}

function checkAxes(draft: Draft, { value: { axes }, report }: DraftRecord<Resolver>): void {
  axes.forEach(({ id, values, default: usual }, a) => {
    const twin = axes.findIndex((other) => other.id === id);
    const place = Object.hasOwn(BUILT_IN_INPUTS, id) ? `aliases.${id}` : twin < a ? `axes[${twin}]` : undefined;
    if (place) report(["axes", a, "id"], say("repeated_id", { id, place }));
    const names = values.map((each) => each.id);
    if (usual !== undefined && !names.includes(usual)) report(["axes", a, "default"], notAValue(usual, id, names));
    const lists = values.map(({ id: name, symbol, aliases }, v) => {
      const path = ["axes", a, "values", v];
      const first = names.map(foldOption).indexOf(foldOption(name));
      if (first < v) report([...path, "id"], say("repeated_id", { id: name, place: `values[${first}]` }));
      referToSymbol(draft, report, [...path, "symbol"], symbol);
      return { name, aliases, path: [...path, "aliases"] };
    });
    checkAliases(report, names, lists);
  });
}

function checkClock({ value: { clock }, report }: DraftRecord<Resolver>): void {
  if (clock.day_from_h > clock.night_from_h) {
    report(["clock", "day_from_h"], say("out_of_order", { low: "day_from_h", high: "night_from_h" }));
  }
  clock.eclipses.forEach(({ from_h, to_h }, i) => {
    if (from_h > to_h) report(["clock", "eclipses", i, "from_h"], say("out_of_order", { low: "from_h", high: "to_h" }));
  });
}

export function checkResolver(draft: Draft): void {
  const { resolver } = draft.tables;
  if (!resolver) return;
  checkTable(draft, resolver);
  for (const input of Object.keys(BUILT_IN_INPUTS))
    checkBuiltInAliases(resolver, input as keyof typeof BUILT_IN_INPUTS);
  checkAxes(draft, resolver);
  checkClock(resolver);
}
