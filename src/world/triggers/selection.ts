import type { Area } from "../../data/schemas/trigger.ts";
import type { Fighter, WorldView } from "../state.ts";
import { isInArea, placeArea } from "./areas.ts";

interface Selection {
  readonly who: string;
  readonly card?: string | undefined;
  readonly area?: Area | undefined;
}

/** Whether a trigger's `who` means this fighter. Bystanders are known only by their role, and structures by none. */
export function isMeant(who: string, fighter: Fighter, subjects: readonly Fighter[] = []): boolean {
  if (fighter.structure !== null) return false;
  switch (who) {
    case "subject":
      return subjects.includes(fighter);
    case "everyone":
      return fighter.side !== "neutral";
    case "player_side":
      return fighter.side === "player";
    case "enemy_side":
      return fighter.side === "enemy";
    default:
      return fighter.role === who;
  }
}

/** Living or fallen, in id order. */
export function selectFighters(
  world: WorldView,
  { who, card, area }: Selection,
  subjects: readonly Fighter[] = [],
): Fighter[] {
  const areas = area && placeArea(world, area, subjects);
  return world.state.fighters.filter(
    (fighter) =>
      isMeant(who, fighter, subjects) &&
      (card === undefined || fighter.card.id === card) &&
      (areas?.some((each) => isInArea(world, each, fighter)) ?? true),
  );
}

/** The fighter that holds a structure's health. There is none in a stage that lacks the structure. */
export function holderOf({ state }: WorldView, structure: string): Fighter | undefined {
  return state.fighters.find((fighter) => fighter.structure === structure);
}
