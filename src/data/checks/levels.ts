import { say } from "../read/messages.ts";
import type { Path } from "../read/problem.ts";
import type { ReportProblem } from "../schemas/fields.ts";
import { STAGES, type Platform } from "../schemas/level.ts";
import type { Draft } from "./draft.ts";
import { refer } from "./refer.ts";

function checkPlatforms(platforms: readonly Platform[], path: Path, report: ReportProblem): void {
  platforms.forEach(({ rise_m, depth_m }, i) => {
    if (rise_m > depth_m) report([...path, i, "rise_m"], say("too_steep", { limit: depth_m }));
  });
}

/** What can be told from a level's record alone. Whether its places can be reached is asked of the world's navigation. */
export function checkLevels(draft: Draft): void {
  for (const { value, report } of draft.shelves.levels.entries.values()) {
    for (const stage of STAGES) refer(draft, report, ["looks", stage], "looks", value.looks?.[stage]);
    if (value.theme === "castle" && value.wall_thickness_m === 0) report(["wall_thickness_m"], say("needs_wall"));
    checkPlatforms(value.platforms, ["platforms"], report);
    value.structures.forEach(({ card, leaves }, i) => {
      refer(draft, report, ["structures", i, "card"], "cards", card);
      checkPlatforms(leaves, ["structures", i, "leaves"], report);
    });
    for (const list of ["structures", "markers"] as const) {
      const ids = value[list].map(({ id }) => id);
      ids.forEach((id, i) => {
        if (ids.indexOf(id) < i)
          report([list, i, "id"], say("repeated_id", { id, place: `${list}[${ids.indexOf(id)}]` }));
      });
    }
  }
}
