import { isThere } from "../levels.ts";
import { say } from "../read/messages.ts";
import type { Path } from "../read/problem.ts";
import type { Text } from "../schemas/fields.ts";
import { STAGES, type RegionStage } from "../schemas/level.ts";
import type { Quest, QuestGoal } from "../schemas/quest.ts";
import type { Region } from "../schemas/region.ts";
import { recordsIn, type Draft } from "./draft.ts";

/** What a hero can get to once some quests are done: each region with only those who are there in its stage. */
interface Reach {
  readonly done: ReadonlySet<string>;
  readonly regions: readonly Region[];
}

function stageAfter(draft: Draft, done: ReadonlySet<string>, { id, starts }: Region): RegionStage {
  const changes = recordsIn(draft, "quests").flatMap((quest) => (done.has(quest.id) ? quest.changes : []));
  const reached = changes.filter(({ region }) => region === id).map(({ stage }) => stage);
  return STAGES.findLast((stage) => reached.includes(stage) || stage === starts) ?? starts;
}

function isOpen(done: ReadonlySet<string>, { after }: { readonly after?: string | undefined }): boolean {
  return after === undefined || done.has(after);
}

function reachAfter(draft: Draft, done: ReadonlySet<string>): Reach {
  const ids = new Set([draft.tables.adventure?.value.start.region ?? ""]);
  const regions: Region[] = [];
  for (const id of ids) {
    const region = draft.shelves.regions.entries.get(id)?.value;
    if (!region) continue;
    const stage = stageAfter(draft, done, region);
    const [npcs, camps] = [
      region.npcs.filter((npc) => isThere(npc, stage)),
      region.camps.filter((camp) => isThere(camp, stage)),
    ];
    regions.push({ ...region, npcs, camps });
    for (const exit of region.exits) if (isOpen(done, exit)) ids.add(exit.to);
  }
  return { done, regions };
}

function canGet({ shelves }: Draft, { done, regions }: Reach, item: string): boolean {
  const drops = (card: string): boolean =>
    shelves.loot.entries.get(card)?.value.drops.some((drop) => drop.item === item && drop.chance > 0) ?? false;
  const sells = (npc: string): boolean => {
    const shop = shelves.shops.entries.get(shelves.npcs.entries.get(npc)?.value.shop ?? "")?.value;
    return shop?.stock.some((row) => row.item === item && isOpen(done, row)) ?? false;
  };
  return regions.some(
    ({ finds, camps, npcs }) =>
      finds.some((find) => find.item === item && find.at.length > 0) ||
      camps.some(({ card }) => drops(card)) ||
      npcs.some(({ npc }) => sells(npc)),
  );
}

function goalProblem(draft: Draft, reach: Reach, goal: QuestGoal): Text | false {
  const { done, regions } = reach;
  const has = (list: "places" | "set_pieces", id: string): boolean =>
    regions.some((region) => region[list].some((thing) => thing.id === id));
  switch (goal.kind) {
    case "kill": {
      const raids = recordsIn(draft, "events").flatMap(({ boss }) => boss ?? []);
      const stands = ({ id, camps }: Region): boolean =>
        [...camps, ...raids.filter(({ region }) => region === id)].some(({ card }) => card === goal.card);
      return !regions.some(stands) && say("quest_no_camp", { id: goal.card });
    }
    case "collect":
      return !canGet(draft, reach, goal.item) && say("quest_no_source", { id: goal.item });
    case "reach":
      return !has("places", goal.place) && say("quest_no_road", { id: goal.place });
    case "survive":
      return !has("set_pieces", goal.set_piece) && say("quest_no_road", { id: goal.set_piece });
    case "boss":
      return (
        !regions.some(({ id, gate }) => id === goal.region && gate && isOpen(done, gate)) &&
        say("quest_no_gate", { id: goal.region })
      );
  }
}

/** What keeps a quest from being done, once it is offered. */
function hindrances(draft: Draft, reach: Reach, quest: Quest): { path: Path; message: Text }[] {
  const absent = (["giver", "taker"] as const).flatMap((role) => {
    const id = quest[role];
    const met = id === undefined || reach.regions.some(({ npcs }) => npcs.some(({ npc }) => npc === id));
    return met ? [] : [{ path: [role], message: say("quest_no_npc", { id }) }];
  });
  const goals = quest.goals.flatMap((goal, i) => {
    const message = goalProblem(draft, reach, goal);
    return message ? [{ path: ["goals", i], message }] : [];
  });
  return [...absent, ...goals];
}

/** As far as a player gets who does everything but this quest. */
function reachWithout(draft: Draft, left: Quest): Reach {
  const done = new Set<string>();
  const quests = recordsIn(draft, "quests").filter((quest) => quest !== left);
  for (;;) {
    const reach = reachAfter(draft, done);
    const isDoable = (quest: Quest): boolean =>
      !done.has(quest.id) && quest.after.every((id) => done.has(id)) && hindrances(draft, reach, quest).length === 0;
    const next = quests.filter(isDoable);
    if (next.length === 0) return reach;
    for (const { id } of next) done.add(id);
  }
}

function waitsForItself({ shelves }: Draft, quest: Quest): boolean {
  const before = new Set(quest.after);
  for (const id of before) for (const earlier of shelves.quests.entries.get(id)?.value.after ?? []) before.add(earlier);
  return before.has(quest.id);
}

/**
 * Each quest must be possible for a player who leaves it to the last, when roads are most open and stages have sent the
 * most camps and NPCs away. A quest that only waits for a broken one is not reported.
 */
export function checkStory(draft: Draft): void {
  for (const { value, report } of draft.shelves.quests.entries.values()) {
    const reach = reachWithout(draft, value);
    if (waitsForItself(draft, value)) report(["after"], say("quest_circle"));
    else if (value.after.every((id) => reach.done.has(id)))
      for (const { path, message } of hindrances(draft, reach, value)) report(path, message);
  }
}
