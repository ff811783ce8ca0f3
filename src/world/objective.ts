import { heroOf } from "./fighters.ts";
import type { Status } from "./state.ts";
import { toSteps } from "./time.ts";
import type { World } from "./world.ts";

function statusOf({ setup, state }: World): Status {
  if (heroOf(state).hp <= 0) return "lost";
  const { objective, T_s = Infinity } = setup.config;
  const enemies = state.fighters.filter((fighter) => fighter.side === "enemy" && fighter.hp > 0);
  const won =
    enemies.length === 0 ||
    (objective === "kill_boss" && !enemies.some((enemy) => enemy.role === "boss")) ||
    (objective === "survive_T" && state.tick >= toSteps(T_s));
  return won ? "won" : "running";
}

export function checkObjective(world: World): void {
  const { setup, state, events } = world;
  if (state.status !== "running" || state.gateLit) return;
  const status = statusOf(world);
  if (status === "running") return;
  if (status === "won" && !setup.mode.ends) {
    state.gateLit = true;
    events.push({ type: "gate_lit" });
    return;
  }
  state.status = status;
  state.endedTick = state.tick;
  events.push({ type: "ended", status });
}
