import { isThere } from "../../../data/levels.ts";
import { need } from "../../../data/lookup.ts";
import type { Camp } from "../../../data/schemas/region.ts";
import { fighterById, livingOfRole } from "../../fighters/fighters.ts";
import { spawnFighter } from "../../fighters/spawning.ts";
import { levelOf } from "../../level/level.ts";
import { onFloor } from "../../level/surface.ts";
import { toSteps } from "../../time.ts";
import { distance3 } from "../../vectors.ts";
import type { World } from "../../world.ts";
import { regionOf, type CampPost } from "./state.ts";

/** A hero who stays on a camp holds its members off for no longer than this. */
const PATIENCE_STEPS = toSteps(5);

function fill(world: World, post: CampPost, { card, at, patrol, stands_fast }: Camp): void {
  const member = spawnFighter(
    world,
    need(world.setup.cards, card),
    { at, patrol, stands_fast, side: "enemy" },
    post.nth,
  );
  post.fighterId = member?.id ?? null;
}

export function pitchCamps(world: World): void {
  const { setup, state } = regionOf(world);
  for (const [index, camp] of setup.region.camps.entries()) {
    for (let nth = 0; nth < camp.count && isThere(camp, setup.stage); nth++) {
      const post: CampPost = { camp: index, nth, fighterId: null, dueTick: 0 };
      state.posts.push(post);
      fill(world, post, camp);
    }
  }
}

export function tendCamps(world: World): void {
  const { state } = world;
  const { setup, state: region } = regionOf(world);
  for (const post of region.posts) {
    const camp = setup.region.camps[post.camp];
    if (!camp) continue;
    if (post.fighterId !== null) {
      if ((fighterById(state, post.fighterId)?.hp ?? 0) > 0) continue;
      post.fighterId = null;
      post.dueTick = state.tick + toSteps(camp.respawn_s);
    }
    if (state.tick < post.dueTick) continue;
    const at = onFloor(levelOf(world), camp.at);
    const crowded = livingOfRole(state, "hero").some((hero) => distance3(hero, at) < setup.roaming.elbow_room_m);
    if (!crowded || state.tick >= post.dueTick + PATIENCE_STEPS) fill(world, post, camp);
  }
}
