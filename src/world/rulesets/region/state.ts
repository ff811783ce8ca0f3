import type { Position } from "../../../data/schemas/fields.ts";
import type { RegionStage } from "../../../data/schemas/level.ts";
import type { Region } from "../../../data/schemas/region.ts";
import type { Roaming } from "../../../data/schemas/roaming.ts";
import type { WorldView } from "../../state.ts";
import type { SetPieceState } from "./set-piece.ts";

/** A region in one stage. It knows no hero's progress. */
export interface RegionSetup {
  readonly kind: "region";
  readonly region: Region;
  readonly stage: RegionStage;
  readonly roaming: Roaming;
  /** Those who stand there in this stage. `card` is a key of the setup's cards. */
  readonly npcs: readonly {
    readonly npc: string;
    readonly card: string;
    readonly at: Position;
    readonly tint: string;
  }[];
  /** Heroes come and go, and it goes on when they fall. */
  readonly shared: boolean;
}

/** One member's place in a camp: filled, or empty until `dueTick`. */
export interface CampPost {
  /** An index into the region's camps. */
  readonly camp: number;
  readonly nth: number;
  fighterId: number | null;
  dueTick: number;
}

/** One coming of an event's boss. One who has fallen stays listed until he is due back. */
export interface EventBoss {
  readonly event: string;
  readonly occurrence: number;
  readonly fighterId: number;
  /** Once he has fallen: when he is back for those whom he has not paid. */
  backTick: number | null;
}

export interface RegionState {
  readonly posts: CampPost[];
  /** The fighter of each NPC, by the NPC's id. */
  readonly npcFighterIds: Record<string, number>;
  /** The set piece under way, and the one that ended in the last step. */
  setPiece: SetPieceState | null;
  endedSetPiece: SetPieceState | null;
  /** The heroes who take part in it: those whose quests ask for it. */
  playerIds: number[];
  eventBosses: EventBoss[];
}

/** The region's part of a world's setup and of its state. */
export function regionOf({ setup: { ruleset }, state: { region } }: WorldView): {
  setup: RegionSetup;
  state: RegionState;
} {
  if (ruleset.kind !== "region" || !region) throw new Error("This world is no region");
  return { setup: ruleset, state: region };
}
