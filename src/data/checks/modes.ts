import type { Draft } from "./draft.ts";
import { refer, referToFighter } from "./refer.ts";

export function checkModes(draft: Draft): void {
  for (const { value, report } of draft.shelves.modes.entries.values()) {
    value.encounters.forEach((id, i) => refer(draft, report, ["encounters", i], "encounters", id));
    refer(draft, report, ["hero"], "presets", value.hero);
    refer(draft, report, ["gate_to"], "modes", value.gate_to);
  }
  if (!draft.tables.game) return;
  const { value, report } = draft.tables.game;
  refer(draft, report, ["start", "mode"], "modes", value.start.mode);
  refer(draft, report, ["start", "difficulty"], "difficulties", value.start.difficulty);
  refer(draft, report, ["start", "team"], "teams", value.start.team);
  for (const name of ["siege", "endless"] as const) refer(draft, report, ["modes", name], "modes", value.modes[name]);
  for (const side of ["allies", "enemies"] as const) {
    value.bench[side].forEach((id, i) => referToFighter(draft, report, ["bench", side, i], id));
  }
}
