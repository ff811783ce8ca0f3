import { fieldEncounter, isObjectiveMet, judgeHeroesFall } from "./encounter.ts";
import { watchGate } from "./gate.ts";
import type { Ruleset } from "./ruleset.ts";
import { sendWaves } from "./waves.ts";

/** A place to practise. Meeting the objective lights the rune gate and ends nothing. */
export const courtyardRuleset: Ruleset = {
  start: fieldEncounter,
  beforeStep: sendWaves,
  afterStep(world) {
    const { state, events } = world;
    if (!state.gateLit && !judgeHeroesFall(world) && isObjectiveMet(world)) {
      state.gateLit = true;
      events.push({ type: "gate_lit" });
    }
    watchGate(world);
  },
  judge: (world) => (world.state.gateLit ? null : judgeHeroesFall(world)),
  keepsFallenBosses: true,
};
