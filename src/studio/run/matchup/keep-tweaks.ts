import { keyOf, type Named } from "../../../data/pack/records.ts";
import type { Workspace } from "../../drafts/workspace.ts";
import { matchup, type Matchup, type Tweak } from "./matchup.ts";

/** The record that a tweak would be drafted in. A card or a config that came with the scenario has none. */
export function tweakedRecordOf({ config, entities }: Matchup, { card }: Tweak): Named | undefined {
  if (card === null) return typeof config === "string" ? { kind: "configs", id: config } : undefined;
  return entities.some(({ id }) => id === card) ? undefined : { kind: "cards", id: card };
}

/** Moves tweaks from the match-up into drafts, and gives the records that refused them. Their tweaks stay in force. */
export async function keepTweaks(workspace: Workspace, tweaks: readonly Tweak[]): Promise<Named[]> {
  const edits = tweaks.flatMap((tweak) => {
    const record = tweakedRecordOf(matchup.value, tweak);
    return record ? [{ ...record, path: tweak.path, value: tweak.value, tweak }] : [];
  });
  const refused = await workspace.keepValues(edits);
  const keys = new Set(refused.map(keyOf));
  const kept = new Set(edits.filter((edit) => !keys.has(keyOf(edit))).map(({ tweak }) => tweak));
  matchup.value = { ...matchup.value, tweaks: matchup.value.tweaks.filter((tweak) => !kept.has(tweak)) };
  return refused;
}
