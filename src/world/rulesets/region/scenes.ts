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
import { bring, living, startOf, type Scene, type SceneOf } from "./set-piece.ts";

export function startScene(world: World, piece: SetPiece): Scene {
  const at = startOf(piece);
  const figures = { passed: 0, done: 0, goal: onFloor(levelOf(world), at), front: null, outcome: null };
  const scene: Scene = { piece, startTick: world.state.tick, castIds: [], wardIds: [], ...figures };
  const band = { card: piece.card, count: piece.kind === "escort" ? piece.count : 1, at };
  if (piece.kind === "rockfall") bring(world, scene, band, "neutral", "hill");
  else bring(world, scene, band, "player", "ward");
  if (piece.kind === "hold") for (const allies of piece.allies) bring(world, scene, allies, "player");
  return scene;
}

function isKind<Kind extends SetPiece["kind"]>(scene: Scene, kind: Kind): scene is SceneOf<Kind> {
  return scene.piece.kind === kind;
}

/** One step, for the heroes who play it. When it sets the outcome, all whom the scene brought have left. */
export function runScene(
  world: World,
  scene: Scene,
  players: readonly Fighter[],
  { escort_m, desert_m }: Roaming,
): void {
  const heroes = players.filter((hero) => hero.hp > 0 && distance3(hero, scene.goal) <= desert_m);
  const wardsFell = scene.wardIds.length > 0 && living(world, scene.wardIds).length === 0;
  if (heroes.length === 0 || wardsFell) scene.outcome = "lost";
  else if (isKind(scene, "escort")) runEscort(world, scene, heroes, escort_m);
  else if (isKind(scene, "hold")) runHold(world, scene);
  else if (isKind(scene, "rockfall")) runRockfall(world, scene, heroes);
  if (scene.outcome) dismiss(world, living(world, scene.castIds));
}
