import { need } from "../../../data/lookup.ts";
import type { Camp } from "../../../data/schemas/region.ts";
import { fighterById, livingOfRole } from "../../fighters/fighters.ts";
import { distance } from "../../vectors.ts";
import { spawnFighter } from "../../fighters/spawning.ts";
import { toSteps } from "../../time.ts";
import type { World } from "../../world.ts";

/** A hero who stays on a camp holds its members off for no longer than this. */
const PATIENCE_STEPS = toSteps(5);

/** One member's place in a camp: filled, or empty until `dueTick`. */
export interface CampPost {
  readonly camp: Camp;
  readonly nth: number;
  fighterId: number | null;
  dueTick: number;
}

function fill(world: World, post: CampPost): void {
  const { card, at, patrol, stands_fast } = post.camp;
  const member = spawnFighter(
    world,
    need(world.setup.cards, card),
    { at, patrol, stands_fast, side: "enemy" },
    post.nth,
  );
  post.fighterId = member?.id ?? null;
}

export function pitchCamps(world: World, camps: readonly Camp[]): CampPost[] {
  const posts = camps.flatMap((camp) =>
    Array.from({ length: camp.count }, (_, nth): CampPost => ({ camp, nth, fighterId: null, dueTick: 0 })),
  );
  for (const post of posts) fill(world, post);
  return posts;
}

export function tendCamps(world: World, posts: readonly CampPost[], elbowRoomM: number): void {
  const { state } = world;
  for (const post of posts) {
    if (post.fighterId !== null) {
      if ((fighterById(state, post.fighterId)?.hp ?? 0) > 0) continue;
      post.fighterId = null;
      post.dueTick = state.tick + toSteps(post.camp.respawn_s);
    }
    if (state.tick < post.dueTick) continue;
    const crowded = livingOfRole(state, "hero").some((hero) => distance(hero, post.camp.at) < elbowRoomM);
    if (!crowded || state.tick >= post.dueTick + PATIENCE_STEPS) fill(world, post);
  }
}
