import { expect, it } from "vitest";
import { simulate } from "../../src/sim/simulate.ts";
import expected from "./cases/battles.expected.json";
import { caseNames, caseText, load } from "./support.ts";

const within = (tolerance, value) =>
  value === null
    ? null
    : expect.toSatisfy((actual) => actual !== null && Math.abs(actual - value) <= tolerance, `${value}`);
const bySide = ({ player, enemy }) => ({ player: within(0.01, player), enemy: within(0.01, enemy) });

it("has an answer for every case", () => expect(Object.keys(expected).sort()).toEqual(caseNames.toSorted()));

it.each(caseNames)("%s", (name) => {
  const { result, windows, log } = simulate(load(caseText(name)));
  const answer = expected[name];
  expect(result).toMatchObject({
    state: answer.state,
    t_decide_s: within(1e-3, answer.t_decide_s),
    hp_final_by_side: bySide(answer.hp_final_by_side),
    mc_final_by_side: bySide(answer.mc_final_by_side),
  });
  expect(windows).toHaveLength(answer.window_count);
  expect(log.filter((row) => row.event_type === "death").map((row) => [row.target.run_entity_id, row.t_s])).toEqual(
    answer.deaths.map(({ id, t_s }) => [id, within(1e-3, t_s)]),
  );
});
