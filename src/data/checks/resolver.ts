import { MODES, REGION_STATES, TIMES_OF_DAY } from "../context.ts";
import { say, sentences } from "../read/messages.ts";
import { suggest } from "../read/nearest.ts";
import type { Resolver } from "../schemas/variant.ts";
import { foldOption } from "../typed-text.ts";
import type { Draft, DraftRecord } from "./draft.ts";
import { refer } from "./refer.ts";

const INPUTS = { time_of_day: TIMES_OF_DAY, region_state: REGION_STATES, mode: MODES, liberated: ["false", "true"] };

function alwaysFits({ when }: Resolver["table"][number]): boolean {
  const covers = (input: "time_of_day" | "region_state" | "mode"): boolean =>
    INPUTS[input].every((value) => when[input]?.some((listed) => listed === value) ?? true);
  return when.liberated === undefined && covers("time_of_day") && covers("region_state") && covers("mode");
}

function checkTable(draft: Draft, { value: { table }, report }: DraftRecord<Resolver>): void {
  table.forEach(({ bundle }, i) => refer(draft, report, ["table", i, "bundle"], "bundles", bundle));
  const last = table.at(-1);
  if (!last || !alwaysFits(last)) report(last ? ["table", table.length - 1, "when"] : ["table"], say("last_row"));
  const shadowed = table.findIndex(alwaysFits) + 1;
  if (shadowed > 0 && shadowed < table.length) report(["table", shadowed], say("row_never_reached"), "warning");
}

function checkAliases({ value, report }: DraftRecord<Resolver>, input: keyof typeof INPUTS): void {
  const values: readonly string[] = INPUTS[input];
  const meanings = new Map(values.map((name) => [name, name]));
  for (const [name, aliases] of Object.entries(value.aliases[input])) {
    if (!values.includes(name)) {
      report(["aliases", input, name], sentences(say("not_an_input_value", { name, input }), suggest(name, values)));
    }
    aliases.forEach((alias, i) => {
      const taken = meanings.get(foldOption(alias)) ?? name;
      if (taken !== name) report(["aliases", input, name, i], say("alias_taken", { alias, taken }));
      meanings.set(foldOption(alias), taken);
    });
  }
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
  for (const input of Object.keys(INPUTS)) checkAliases(resolver, input as keyof typeof INPUTS);
  checkClock(resolver);
}
