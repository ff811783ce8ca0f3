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
import { stepSetPiece, createSetPieceState } from "./step-set-piece.ts";
import type { SetPieceState } from "./set-piece.ts";
import { regionOf } from "./state.ts";

/** The set piece under way, if this hero takes part in it. */
export function setPieceOf(world: WorldView, hero: Fighter): SetPieceState | null {
  const { setPiece, playerIds } = regionOf(world).state;
  return playerIds.includes(hero.id) ? setPiece : null;
}

/** False while another is under way. */
export function startSetPiece(world: World, piece: SetPiece): boolean {
  const { state } = regionOf(world);
  if (state.setPiece) return false;
  state.playerIds = [];
  state.setPiece = createSetPieceState(world, piece);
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
      setPiece: null,
      endedSetPiece: null,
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
    regionOf(world).state.endedSetPiece = null;
  },
  afterStep(world) {
    const { setup, state } = regionOf(world);
    const { setPiece } = state;
    tendCamps(world);
    rest(world, setup.roaming.rest);
    if (!setPiece) return;
    stepSetPiece(
      world,
      setPiece,
      state.playerIds.flatMap((id) => fighterById(world.state, id) ?? []),
      setup.roaming,
    );
    if (setPiece.outcome) [state.endedSetPiece, state.setPiece] = [setPiece, null];
  },
  judge: (world) => (regionOf(world).setup.shared ? null : judgeHeroesFall(world)),
  keepsFallenBosses: false,
};
