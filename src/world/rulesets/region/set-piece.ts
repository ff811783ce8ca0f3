import { need } from "../../../data/lookup.ts";
import type { Point, Position, Position3 } from "../../../data/schemas/fields.ts";
import type { FighterGroup, SetPiece } from "../../../data/schemas/region.ts";
import { fighterById } from "../../fighters/fighters.ts";
import { spawnFighter } from "../../fighters/spawning.ts";
import type { Fighter, Side } from "../../state.ts";
import type { World } from "../../world.ts";

/** A set piece under way. Its kind's rule keeps the figures up to date. */
export interface SetPieceState<Piece extends SetPiece = SetPiece> {
  readonly piece: Piece;
  readonly startTick: number;
  /** All whom it has brought. They leave with it. */
  readonly castIds: number[];
  readonly wardIds: number[];
  /** How many stops, or waves, are behind. */
  passed: number;
  /** From 0 to 1. */
  done: number;
  /** Where the hero should be. */
  goal: Position3;
  front: Point | null;
  outcome: "won" | "lost" | null;
}

export type SetPieceStateOf<Kind extends SetPiece["kind"]> = SetPieceState<Extract<SetPiece, { kind: Kind }>>;

export function startOf(piece: SetPiece): Position {
  return piece.kind === "hold" ? piece.at : (piece.route[0] ?? { x: 0, z: 0 });
}

/** Every card that it can bring. */
export function cardsOfPiece(piece: SetPiece): string[] {
  const groups = piece.kind === "escort" ? piece.ambushes : piece.kind === "hold" ? piece.waves : [];
  const bands = [...groups.flatMap(({ enemies }) => enemies), ...(piece.kind === "hold" ? piece.allies : [])];
  return [piece.card, ...bands.map(({ card }) => card)];
}

export function bring(
  world: World,
  setPiece: SetPieceState,
  { card, count, at }: FighterGroup,
  side: Side,
  role?: string,
): void {
  // Allies keep to their posts. Enemies know at once, and never give up.
  const placing = { at, side, ...(role && { role }), ...(side === "player" && { patrol: [] }) };
  for (let nth = 0; nth < count; nth++) {
    const fighter = spawnFighter(world, need(world.setup.cards, card), placing, nth);
    if (!fighter) return;
    setPiece.castIds.push(fighter.id);
    if (role === "ward") setPiece.wardIds.push(fighter.id);
  }
}

export function living({ state }: World, ids: readonly number[]): Fighter[] {
  return ids.flatMap((id) => fighterById(state, id) ?? []).filter(({ hp }) => hp > 0);
}

export function wardShareOf(world: World, { piece, wardIds }: SetPieceState): number | null {
  if (wardIds.length === 0) return null;
  const full = need(world.setup.cards, piece.card).stats.hp_max * wardIds.length;
  return living(world, wardIds).reduce((sum, { hp }) => sum + hp, 0) / full;
}
