import { hasErrors, type Path } from "../read/problem.ts";
import { say, sentences } from "../read/messages.ts";
import { suggest } from "../read/nearest.ts";
import type { ReportProblem } from "../schemas/fields.ts";
import type { Quest, QuestGoal } from "../schemas/quest.ts";
import { recordsIn, type Draft, type DraftRecord } from "./draft.ts";
import { refer } from "./refer.ts";
import { checkStory } from "./story.ts";

function referWithin(draft: Draft, report: ReportProblem, path: Path, list: "places" | "set_pieces", id: string): void {
  const { entries, places, incomplete } = draft.shelves.regions;
  const ids = recordsIn(draft, "regions").flatMap((region) => region[list].map((thing) => thing.id));
  if (!ids.includes(id) && !incomplete && entries.size === places.size)
    report(path, sentences(say("unknown_in_regions", { id, list }), suggest(id, ids)));
}

function checkGoal(draft: Draft, report: ReportProblem, goal: QuestGoal, path: Path): void {
  if (goal.kind === "kill") refer(draft, report, [...path, "card"], "cards", goal.card);
  else if (goal.kind === "boss") refer(draft, report, [...path, "region"], "regions", goal.region);
  else if (goal.kind === "reach") referWithin(draft, report, [...path, "place"], "places", goal.place);
  else if (goal.kind === "survive") referWithin(draft, report, [...path, "set_piece"], "set_pieces", goal.set_piece);
}

function checkQuest(draft: Draft, { value, report }: DraftRecord<Quest>): void {
  refer(draft, report, ["giver"], "npcs", value.giver);
  refer(draft, report, ["taker"], "npcs", value.taker);
  value.after.forEach((id, i) => refer(draft, report, ["after", i], "quests", id));
  value.changes.forEach(({ region }, i) => refer(draft, report, ["changes", i, "region"], "regions", region));
  value.goals.forEach((goal, i) => checkGoal(draft, report, goal, ["goals", i]));
}

/** Run last: the story is followed only through sound content, since any other mistake would break it in many places. */
export function checkQuests(draft: Draft): void {
  for (const quest of draft.shelves.quests.entries.values()) checkQuest(draft, quest);
  if (!hasErrors(draft.problems)) checkStory(draft);
}
