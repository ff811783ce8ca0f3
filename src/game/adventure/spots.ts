import type { AdventureContent } from "../../data/kinds.ts";
import { isThere, levelInStage } from "../../data/levels.ts";
import { find, need } from "../../data/lookup.ts";
import type { Position, Position3 } from "../../data/schemas/fields.ts";
import type { Quest, QuestGoal } from "../../data/schemas/quest.ts";
import type { Region } from "../../data/schemas/region.ts";
import { minuteOf, type Now } from "../../progress/hero/clock.ts";
import { eventsAt, hasBossFor } from "../../progress/hero/events.ts";
import type { Hero } from "../../progress/hero/hero.ts";
import { goalsOf, isChestOpen, questStatus, stageOf } from "../../progress/hero/quests.ts";
import { levelOf, levelWith } from "../../world/level/level.ts";
import { lineOfSight } from "../../world/level/sight.ts";
import { onFloor } from "../../world/level/surface.ts";
import type { WorldView } from "../../world/state.ts";
import { distance3 } from "../../world/vectors.ts";
import { startOf } from "../../world/rulesets/region/set-piece.ts";
import type { Spot, SpotKind } from "./region-view.ts";
import { isOpenTo } from "./roads.ts";

/** A hero reaches for a spot at this height, which is over a well's rim or a parapet. */
const REACHING_HEIGHT_M = 1.5;

/** Whether a spot is this near to the hero, with no wall or floor between them. */
export function isSpotWithin(world: WorldView, hero: Position3, spot: Position3, metres: number): boolean {
  const raised = ({ x, y, z }: Position3): Position3 => ({ x, y: y + REACHING_HEIGHT_M, z });
  return distance3(hero, spot) <= metres && lineOfSight(levelOf(world), raised(hero), raised(spot));
}

export function unmetGoals(content: AdventureContent, hero: Hero, quest: Quest): QuestGoal[] {
  return goalsOf(content, hero, quest).flatMap(({ goal, have, need: needed }) => (have < needed ? [goal] : []));
}

/** Whether going to this spot brings the goal nearer. */
export function serves({ loot }: AdventureContent, { kind, id }: Pick<Spot, "kind" | "id">, goal: QuestGoal): boolean {
  switch (goal.kind) {
    case "kill":
      return kind === "camp" && id === goal.card;
    case "collect":
      if (kind === "find") return id === goal.item;
      return kind === "camp" && (find(loot, id)?.drops.some(({ item }) => item === goal.item) ?? false);
    case "reach":
      return kind === "place" && id === goal.place;
    case "survive":
      return kind === "set_piece" && id === goal.set_piece;
    case "boss":
      return kind === "gate" && id === goal.region;
  }
}

/** A spot as the region's record places it, before it is put on its floor. */
type WrittenSpot = Omit<Spot, keyof Position3> & { readonly at: Position };

function spot(
  kind: SpotKind,
  id: string,
  at: Position,
  name: Spot["name"],
  more: Partial<WrittenSpot> = {},
): WrittenSpot {
  return { key: `${kind}:${id}`, kind, id, at, name, state: "open", mark: null, fighterId: null, ...more };
}

/** Those that are there only while a quest asks for them. */
function questSpots(content: AdventureContent, hero: Hero, region: Region): WrittenSpot[] {
  const stage = stageOf(content, hero, region.id);
  return [
    ...region.finds.flatMap(({ item, at }) =>
      at.map((each, nth) => spot("find", item, each, need(content.items, item).name, { key: `find:${item}:${nth}` })),
    ),
    ...region.set_pieces.map((piece) => spot("set_piece", piece.id, startOf(piece), piece.name)),
    ...region.camps.flatMap((camp, nth) =>
      isThere(camp, stage)
        ? spot("camp", camp.card, camp.at, need(content.cards, camp.card).name, { key: `camp:${nth}` })
        : [],
    ),
  ];
}

/** The bosses of the events that are running here, until the hero has beaten them. */
function raidSpots(content: AdventureContent, hero: Hero, region: Region, now: Now): WrittenSpot[] {
  return eventsAt(content, now)
    .filter((running) => hasBossFor(hero, running, now))
    .flatMap(({ event: { id, boss } }) =>
      boss?.region === region.id
        ? spot("camp", boss.card, boss.at, need(content.cards, boss.card).name, { key: `event:${id}`, mark: "goal" })
        : [],
    );
}

/** They are asked for every second, and change only with the hero or the minute. */
const known = new WeakMap<Hero, { content: AdventureContent; minute: number; spots: Map<string, readonly Spot[]> }>();

/** What a region holds for this hero now. */
export function spotsOf(content: AdventureContent, hero: Hero, regionId: string, now: Now): readonly Spot[] {
  const minute = minuteOf(now);
  let last = known.get(hero);
  if (last?.content !== content || last.minute !== minute)
    known.set(hero, (last = { content, minute, spots: new Map() }));
  const spots = last.spots.get(regionId) ?? findSpots(content, hero, regionId, now);
  last.spots.set(regionId, spots);
  return spots;
}

function findSpots(content: AdventureContent, hero: Hero, regionId: string, now: Now): Spot[] {
  const region = need(content.regions, regionId);
  const stage = stageOf(content, hero, regionId);
  const quests = Object.values(content.quests).map((quest) => ({
    quest,
    status: questStatus(content, hero, quest, now),
  }));
  const goals = quests
    .filter(({ status }) => status === "active")
    .flatMap(({ quest }) => unmetGoals(content, hero, quest));
  const markOf = (npc: string): Spot["mark"] => {
    if (quests.some(({ quest, status }) => status === "ready" && (quest.taker ?? quest.giver) === npc)) return "ready";
    return quests.some(({ quest, status }) => status === "offered" && quest.giver === npc) ? "offer" : null;
  };
  const isGoal = (each: WrittenSpot): boolean => goals.some((goal) => serves(content, each, goal));
  const wayOf = (way: { after?: string | undefined }): Partial<WrittenSpot> => ({
    state: isOpenTo(hero, way) ? "open" : "locked",
  });
  const { gate } = region;
  const always = [
    ...region.npcs
      .filter((each) => isThere(each, stage))
      .map(({ npc, at }) => spot("npc", npc, at, need(content.npcs, npc).name, { mark: markOf(npc) })),
    ...region.chests.map(({ id, at }) =>
      spot("chest", id, at, null, { state: isChestOpen(hero, id) ? "spent" : "open" }),
    ),
    ...region.exits.map((exit) => spot("exit", exit.to, exit.at, need(content.regions, exit.to).name, wayOf(exit))),
    ...(gate ? [spot("gate", regionId, gate.at, need(content.encounters, gate.encounter).name, wayOf(gate))] : []),
    ...region.places.map(({ id, at, name }) => spot("place", id, at, name)),
    ...raidSpots(content, hero, region, now),
  ];
  const all = [...always, ...questSpots(content, hero, region).filter(isGoal)];
  const level = levelWith(levelInStage(need(content.levels, region.level), stage));
  return all.map((each) => {
    const { at, mark, ...rest } = each;
    return { ...rest, ...onFloor(level, at), mark: isGoal(each) ? "goal" : mark };
  });
}
