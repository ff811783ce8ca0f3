import type { SetPiece } from "../../../data/schemas/region.ts";
import type { Roaming } from "../../../data/schemas/roaming.ts";
import { distance3 } from "../../vectors.ts";
import { dismiss } from "../../fighters/spawning.ts";
import { levelOf } from "../../level/level.ts";
import { onFloor } from "../../level/surface.ts";
import type { Fighter } from "../../state.ts";
import type { World } from "../../world.ts";
import { runEscort } from "./escort.ts";
import { runHold } from "./hold.ts";
import { runRockfall } from "./rockfall.ts";
import { bring, living, startOf, type SetPieceState, type SetPieceStateOf } from "./set-piece.ts";

export function createSetPieceState(world: World, piece: SetPiece): SetPieceState {
  const at = startOf(piece);
  const figures = { passed: 0, done: 0, goal: onFloor(levelOf(world), at), front: null, outcome: null };
  const setPiece: SetPieceState = { piece, startTick: world.state.tick, castIds: [], wardIds: [], ...figures };
  const band = { card: piece.card, count: piece.kind === "escort" ? piece.count : 1, at };
  if (piece.kind === "rockfall") bring(world, setPiece, band, "neutral", "hill");
  else bring(world, setPiece, band, "player", "ward");
  if (piece.kind === "hold") for (const allies of piece.allies) bring(world, setPiece, allies, "player");
  return setPiece;
}

function isKind<Kind extends SetPiece["kind"]>(setPiece: SetPieceState, kind: Kind): setPiece is SetPieceStateOf<Kind> {
  return setPiece.piece.kind === kind;
}

/** One step, for the heroes who play it. When it sets the outcome, all whom the set piece brought have left. */
export function stepSetPiece(
  world: World,
  setPiece: SetPieceState,
  players: readonly Fighter[],
  { escort_m, desert_m }: Roaming,
): void {
  const heroes = players.filter((hero) => hero.hp > 0 && distance3(hero, setPiece.goal) <= desert_m);
  const wardsFell = setPiece.wardIds.length > 0 && living(world, setPiece.wardIds).length === 0;
  if (heroes.length === 0 || wardsFell) setPiece.outcome = "lost";
  else if (isKind(setPiece, "escort")) runEscort(world, setPiece, heroes, escort_m);
  else if (isKind(setPiece, "hold")) runHold(world, setPiece);
  else if (isKind(setPiece, "rockfall")) runRockfall(world, setPiece, heroes);
  if (setPiece.outcome) dismiss(world, living(world, setPiece.castIds));
}
