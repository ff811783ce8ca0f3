import { benchSession } from "../../src/game/bench.ts";
import { hashState } from "../../src/snapshot/state-hash.ts";
import { createSession, type RoomSession } from "../../src/game/session.ts";
import { median, rounded } from "./figures.ts";
import { BOSS, content } from "./scenes.ts";

const ROUNDS = 7;
const STEPS = 1800;

const FIGHTS: Record<string, () => RoomSession> = {
  boss: () => createSession(content, BOSS),
  "20 fighters": () => benchSession(content, 20),
  "200 fighters": () => benchSession(content, 200),
};

function play(session: RoomSession): { cpuS: number; hash: number } {
  const before = process.cpuUsage();
  for (let step = 0; step < STEPS; step++) session.stepAuto();
  const { user, system } = process.cpuUsage(before);
  return { cpuS: (user + system) / 1e6, hash: hashState(session.state) };
}

console.log(`The first ${STEPS} steps of a fight in Node, with the bot at the controls, by process CPU time. The median of ${ROUNDS}
rounds, after two to warm up. The hash covers every bit of the last state, so a faster world must leave it alone.`);
const rows = Object.entries(FIGHTS).map(([name, begin]) => {
  const rounds = Array.from({ length: ROUNDS + 2 }, () => play(begin())).slice(2);
  const speed = STEPS / median(rounds.map(({ cpuS }) => cpuS));
  return [name, { "steps a second": rounded(speed), hash: rounds[0]?.hash.toString(16) }];
});
console.table(Object.fromEntries(rows));
