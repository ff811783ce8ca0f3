// The ruleset of a region, with a file for each thing that lives in one. Start at `regionRuleset`.
import { need } from "../../../data/lookup.ts";
import type { SetPiece } from "../../../data/schemas/region.ts";
import { fighterById } from "../../fighters/fighters.ts";
import { spawnFighter } from "../../fighters/spawning.ts";
import type { Fighter, WorldView } from "../../state.ts";
import type { World } from "../../world.ts";
import { judgeHeroesFall } from "../encounter.ts";
import type { Ruleset } from "../ruleset.ts";
import { pitchCamps, tendCamps } from "./camps.ts";
import { rest } from "./rest.ts";
import { runScene, startScene } from "./scenes.ts";
import type { Scene } from "./set-piece.ts";
import { regionOf } from "./state.ts";

/** The set piece under way, if this hero takes part in it. */
export function setPieceOf(world: WorldView, hero: Fighter): Scene | null {
  const { scene, playerIds } = regionOf(world).state;
  return playerIds.includes(hero.id) ? scene : null;
}

/** False while another is under way. */
export function startSetPiece(world: World, piece: SetPiece): boolean {
  const { state } = regionOf(world);
  if (state.scene) return false;
  state.playerIds = [];
  state.scene = startScene(world, piece);
  return true;
}

export function joinSetPiece(world: World, hero: Fighter): void {
  const { playerIds } = regionOf(world).state;
  if (!playerIds.includes(hero.id)) playerIds.push(hero.id);
}

/** A region, alive: its camps, its NPCs, its set pieces and the bosses of events. It cannot be won. */
export const regionRuleset: Ruleset = {
  start(world) {
    world.state.region = {
      posts: [],
      npcFighterIds: {},
      scene: null,
      endedScene: null,
      playerIds: [],
      eventBosses: [],
    };
    const { setup, state } = regionOf(world);
    for (const { npc, card, at, tint } of setup.npcs) {
      const fighter = spawnFighter(world, need(world.setup.cards, card), { at, side: "neutral", role: "npc", tint });
      if (fighter) state.npcFighterIds[npc] = fighter.id;
    }
    pitchCamps(world);
  },
  beforeStep(world) {
    regionOf(world).state.endedScene = null;
  },
  afterStep(world) {
    const { setup, state } = regionOf(world);
    const { scene } = state;
    tendCamps(world);
    rest(world, setup.roaming.rest);
    if (!scene) return;
    runScene(
      world,
      scene,
      state.playerIds.flatMap((id) => fighterById(world.state, id) ?? []),
      setup.roaming,
    );
    if (scene.outcome) [state.endedScene, state.scene] = [scene, null];
  },
  judge: (world) => (regionOf(world).setup.shared ? null : judgeHeroesFall(world)),
  keepsFallenBosses: false,
};
