import { say } from "../read/messages.ts";
import type { Draft } from "./draft.ts";
import { refer, referToFighter } from "./refer.ts";

export function checkPresets(draft: Draft): void {
  const hero = draft.tables.hero?.value;
  for (const { value, report } of draft.shelves.presets.entries.values()) {
    const card = referToFighter(draft, report, ["card"], value.card);
    value.skills.forEach((id, i) => {
      if (card && !card.kit?.skills.includes(id)) report(["skills", i], say("unknown_skill", { id, card: card.id }));
    });
    value.build?.gear.forEach((id, i) => refer(draft, report, ["build", "gear", i], "gear", id));
    if (!value.build || !hero) continue;
    const { level, points } = value.build;
    if (level > hero.caps.level_max) report(["build", "level"], say("level_too_high", { max: hero.caps.level_max }));
    const spent = Object.values(points).reduce((sum, count) => sum + count, 0);
    const earned = (level - 1) * hero.progression.free_points_per_level;
    if (spent > earned) report(["build", "points"], say("points_overspent", { spent, earned, level }));
  }
}
