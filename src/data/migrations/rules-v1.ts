// Version 1 had two kinds of rule, `bombardment` and `flank_waves`, that are triggers now. Its other kinds are unchanged.
import { isHolder } from "../lookup.ts";
import { foldOption } from "../typed-text.ts";

/** The trigger that does what a version 1 rule did, or undefined for any other rule. Faulty values are carried over. */
export function triggerOfRuleV1(rule: unknown): object | undefined {
  if (!isHolder(rule)) return undefined;
  const { kind, first_s, every_s, ...rest } = rule;
  const when = { kind: "timer", first_s, every_s };
  const name = typeof kind === "string" ? foldOption(kind) : undefined;
  if (name === "bombardment") return { when, then: [{ kind: "attack", ...rest }] };
  return name === "flank_waves" ? { when, then: [{ kind: "spawn", ...rest, first_count: 1 }] } : undefined;
}

/** A bundle of version 1, as written or as parsed, in today's form. One that needs no change is returned as it is. */
export function upgradeBundleV1(bundle: unknown): unknown {
  if (!isHolder(bundle) || !Array.isArray(bundle.rules)) return bundle;
  const rules: unknown[] = bundle.rules;
  const made = rules.flatMap((rule) => triggerOfRuleV1(rule) ?? []);
  if (made.length === 0) return bundle;
  const written: unknown[] = Array.isArray(bundle.triggers) ? bundle.triggers : [];
  return { ...bundle, rules: rules.filter((rule) => !triggerOfRuleV1(rule)), triggers: [...made, ...written] };
}
