import type { Encounter } from "../../data/schemas/encounter.ts";
import type { Mode } from "../../data/schemas/mode.ts";
import type { Setup } from "../state.ts";
import type { World } from "../world.ts";
import { courtyardRuleset } from "./courtyard.ts";
import { encounterRuleset } from "./encounter.ts";
import { endlessRuleset } from "./endless.ts";
import { matchRuleset } from "./match.ts";
import { regionRuleset } from "./region/region.ts";
import type { Ruleset, RulesetSetup } from "./ruleset.ts";

const RULESETS: Readonly<Record<RulesetSetup["kind"], Ruleset>> = {
  courtyard: courtyardRuleset,
  encounter: encounterRuleset,
  endless: endlessRuleset,
  region: regionRuleset,
  match: matchRuleset,
};

export function rulesetOf({ ruleset }: Setup): Ruleset {
  return RULESETS[ruleset.kind];
}

/** The ruleset by which a mode of the content plays one of its encounters. */
export function rulesetFor(mode: Mode, encounter: Encounter): RulesetSetup {
  return { kind: encounter.endless ? "endless" : mode.ends ? "encounter" : "courtyard" };
}

/** The one place where a fight ends. `status` tells it as the player's side sees it. */
export function judgeFight(world: World): void {
  const { setup, state, events } = world;
  const verdict = rulesetOf(setup).judge(world);
  if (!verdict) return;
  const status = verdict.winner === "player" ? "won" : "lost";
  state.status = status;
  state.winner = verdict.winner;
  state.endedTick = state.tick;
  events.push({ type: "ended", status });
}
