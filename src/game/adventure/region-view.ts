import type { Point, Position, Position3, Text } from "../../data/schemas/fields.ts";
import type { RegionStage } from "../../data/schemas/level.ts";
import type { Look } from "../../data/schemas/look.ts";
import type { Region } from "../../data/schemas/region.ts";
import type { WorldView } from "../../world/state.ts";

export type SpotKind = "npc" | "chest" | "find" | "exit" | "gate" | "place" | "set_piece" | "camp";

/** Something in a region that the hero can go to, as it is for him now. */
export interface Spot extends Position3 {
  /** Unique in its region. */
  readonly key: string;
  readonly kind: SpotKind;
  /** The NPC, chest, item, region (of an exit or a gate), place, set piece or a camp's card. */
  readonly id: string;
  /** Null for a chest. */
  readonly name: Text | null;
  /** A `locked` exit or gate waits for a quest. A chest that has been opened is `spent`. */
  readonly state: "open" | "locked" | "spent";
  /** An NPC has a quest to `offer`, or one that is `ready` to hand in. Anything may be the `goal` of a quest. */
  readonly mark: "offer" | "ready" | "goal" | null;
  /** An NPC stands in the world as a neutral fighter with the role `npc`. */
  readonly fighterId: number | null;
}

/** A set piece under way. Its wards, such as the caravan, are fighters with the role `ward`. */
export interface SetPieceView {
  readonly kind: "escort" | "rockfall" | "hold";
  readonly name: Text;
  readonly hint: Text;
  /** From 0 to 1. */
  readonly done: number;
  /** The health left to the wards, from 0 to 1. Null when there are none. */
  readonly wardShare: number | null;
  /** Where the falling rocks have got to. */
  readonly front: Point | null;
  /** Where the hero should be. */
  readonly goal: Point;
}

/** A region in one stage, as views see it. When the stage changes there is a new one. */
export interface RegionView extends WorldView {
  readonly region: Region;
  readonly stage: RegionStage;
  readonly look: Look;
  /** A new list whenever one of them changes. Finds, set pieces and camps are in it only while a quest asks for them. */
  readonly spots: readonly Spot[];
  /** The corners ahead on the way to the followed quest or the chosen spot, as far as this region goes. */
  readonly route: readonly Position[];
  readonly setPiece: SetPieceView | null;
}

export function isRegion(world: WorldView): world is RegionView {
  return "spots" in world;
}
