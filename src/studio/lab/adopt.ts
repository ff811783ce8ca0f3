import { batch } from "@preact/signals";
import type { Named } from "../../data/pack/records.ts";
import type { Setting } from "../../sim/knob.ts";
import type { SideName } from "../../sim/output.ts";
import type { Scenario } from "../../sim/scenario.ts";
import type { ValueEdit, Workspace } from "../drafts/workspace.ts";
import { matchup, type Matchup, type Tweak } from "../run/matchup.ts";

function tweakOf({ entities }: Scenario, [{ path }, value]: Setting): Tweak | undefined {
  const [holder, ...within] = path;
  if (holder === "config") return { card: null, path: within, value };
  const card = holder === "entities" ? entities[Number(within[0])] : undefined;
  return card && { card: card.id, path: within.slice(1), value };
}

function without({ tweaks }: Matchup, { card, path }: Tweak): Tweak[] {
  return tweaks.filter((other) => other.card !== card || other.path.join() !== path.join());
}

/** Where a value is drafted. A count has no such place, nor has what came with a package. */
function recordOf({ config, entities }: Matchup, tweak: Tweak | undefined): Named | undefined {
  if (tweak?.card === null) return typeof config === "string" ? { kind: "configs", id: config } : undefined;
  return tweak && !entities.some(({ id }) => id === tweak.card) ? { kind: "cards", id: tweak.card } : undefined;
}

export function canDraft(scenario: Scenario, setting: Setting): boolean {
  return recordOf(matchup.value, tweakOf(scenario, setting)) !== undefined;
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

/** Writes values to their records as drafts. One that has no record goes into the match-up. */
export function adoptValues(workspace: Workspace, scenario: Scenario, settings: readonly Setting[]): void {
  const edits: ValueEdit[] = [];
  batch(() => {
    for (const setting of settings) {
      const tweak = tweakOf(scenario, setting);
      const record = recordOf(matchup.value, tweak);
      if (tweak && record) {
        edits.push({ ...record, path: tweak.path, value: tweak.value });
        matchup.value = { ...matchup.value, tweaks: without(matchup.value, tweak) };
      } else tryValue(scenario, setting);
    }
    workspace.setValues(edits);
  });
}
