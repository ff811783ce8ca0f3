import type { WorldEvent } from "../../src/world/events.ts";
import type { WorldView } from "../../src/world/state.ts";

/** As much of a fight as the ear needs. */
const card = { stats: { hp_max: 1000 }, phases: [{}, {}, {}], kit: { chain: ["one", "two", "three"] } };
export const fighter = (id: number, fields = {}) => ({
  ...{ id, side: "enemy", x: 0, z: 0, hp: 1000, barrier: 0, phase: 0, aiState: "chase", targetId: 1 },
  ...{ card, body: { height_m: 1.8 }, ...fields },
});

export const hero = fighter(1, { side: "player" });
export const enemy = fighter(2, { x: 2 });
export const ally = fighter(3, { x: 10, side: "player" });
export const far = fighter(4, { x: 25, targetId: 3 });
export const boss = fighter(5, { x: 25, boss: true });

export const worldOf = (fighters: object[], ends = true) =>
  ({ setup: { heroId: hero.id, mode: { ends } }, state: { status: "running", fighters } }) as unknown as WorldView;
export const world = worldOf([hero, enemy, ally, far, boss]);

export const hit = (fields = {}) =>
  ({ type: "hit", attacker: hero, victim: enemy, ...fields }) as unknown as WorldEvent;
export const impact = ({ id, side, x, z }: typeof hero, sound = "slam", type = "impact") =>
  ({ type, attack: { sourceId: id, side, x, z, move: { sound } } }) as WorldEvent;
