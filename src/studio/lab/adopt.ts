import { batch } from "@preact/signals";
import type { Named } from "../../data/pack/records.ts";
import type { Setting } from "../../sim/knob.ts";
import type { SideName } from "../../sim/output.ts";
import type { Scenario } from "../../sim/scenario.ts";
import type { Workspace } from "../drafts/workspace.ts";
import { keepTweaks, tweakedRecordOf } from "../run/matchup/keep-tweaks.ts";
import { matchup, type Matchup, type Tweak } from "../run/matchup/matchup.ts";

function tweakOf({ entities }: Scenario, [{ path }, value]: Setting): Tweak | undefined {
  const [holder, ...within] = path;
  if (holder === "config") return { card: null, path: within, value };
  const card = holder === "entities" ? entities[Number(within[0])] : undefined;
  return card && { card: card.id, path: within.slice(1), value };
}

function without({ tweaks }: Matchup, { card, path }: Tweak): Tweak[] {
  return tweaks.filter((other) => other.card !== card || other.path.join() !== path.join());
}

/** A count has no record to be drafted in, nor has what came with a package. */
export function canDraft(scenario: Scenario, setting: Setting): boolean {
  const tweak = tweakOf(scenario, setting);
  return tweak !== undefined && tweakedRecordOf(matchup.value, tweak) !== undefined;
}

/** Sets a value for this match-up only. */
export function tryValue(scenario: Scenario, setting: Setting): void {
  const now = matchup.value;
  const tweak = tweakOf(scenario, setting);
  if (tweak) {
    matchup.value = { ...now, tweaks: [...without(now, tweak), tweak] };
    return;
  }
  const [{ path }, value] = setting;
  const [, side, place, field] = path as readonly ["sides", SideName, number, string];
  const entries = now.sides[side].map((entry, index) => (index === place ? { ...entry, [field]: value } : entry));
  matchup.value = { ...now, sides: { ...now.sides, [side]: entries } };
}

/** Puts values in force, and writes those that have a record as drafts. It gives the records that refused them. */
export function adoptValues(workspace: Workspace, scenario: Scenario, settings: readonly Setting[]): Promise<Named[]> {
  const earlier = new Set(matchup.value.tweaks);
  batch(() => {
    for (const setting of settings) tryValue(scenario, setting);
  });
  return keepTweaks(
    workspace,
    matchup.value.tweaks.filter((tweak) => !earlier.has(tweak)),
  );
}
