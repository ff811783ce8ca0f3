import { describe, expect, it } from "vitest";
import { FATES } from "../../src/sim/explain/accounts.ts";
import { explainRows } from "../../src/sim/explain/hit.ts";
import { narrate } from "../../src/sim/explain/story.ts";
import { whatIfs } from "../../src/sim/explain/what-if.ts";
import { simulate } from "../../src/sim/simulate.ts";
import { generated } from "./generate.ts";
import { ability, effect, fight, load, unit } from "./support.ts";

const named = (en) => ({ ar: en, en });
const sum = (values) => values.reduce((total, value) => total + value, 0);
const SEEDS = Array.from({ length: 60 }, (_, seed) => seed);
const battles = SEEDS.map((seed) => {
  const scenario = load({ ...generated(seed), method: seed % 3 === 0 ? "hits" : undefined });
  return { seed, scenario, ...narrate(scenario) };
});

/** A curve's value at a time, by the straight line between its readings. */
function valueAt({ t_s }, line, time) {
  const next = t_s.findIndex((each) => each >= time);
  const along = (time - t_s[next - 1]) / (t_s[next] - t_s[next - 1]);
  return line[next - 1] + (line[next] - line[next - 1]) * along;
}

describe("generated battles", () => {
  it("come out the same when they are watched", () => {
    for (const { scenario, run } of battles) expect(JSON.stringify(run)).toBe(JSON.stringify(simulate(scenario)));
  });

  it("have every hit explained to the log's own figures, with a cause for each change", () => {
    let [hits, causes] = [0, 0];
    for (const { seed, scenario, run } of battles) {
      const indexes = run.log.flatMap((row, index) => (row.event_type === "hit" && row.actor ? [index] : []));
      const some = indexes.filter((_, place) => place % Math.ceil(indexes.length / 150) === 0);
      const explained = explainRows(scenario, some);
      for (const index of some) {
        const { pre_hit: pre, post_hit: post } = run.log[index].payload;
        const { terms, defEff, m, fHit, dpsRaw, dpsFinal, after } = explained.get(index).working;
        const ours = [terms.atk.value, defEff, m, fHit, dpsRaw, terms.rate.value, terms.resist.value, dpsFinal];
        const logged = [pre.ATK, pre.DEF_eff, pre.m, pre.F_hit, pre.DPS_raw, pre.rate, post.resist, post.DPS_final];
        expect(ours.join(), `seed ${seed}, row ${index}`).toBe(logged.join());
        expect(after.passive * (1 - post.mitigate)).toBeCloseTo(dpsFinal, 6);
        const unexplained = Object.values(terms).filter(
          (term) => (term.causes.at(-1)?.after ?? term.base) !== term.value,
        );
        expect(unexplained).toEqual([]);
        hits++;
        causes += sum(Object.values(terms).map((term) => term.causes.length));
      }
    }
    expect(hits).toBeGreaterThan(2000);
    expect(causes).toBeGreaterThan(2000);
  });

  it("have curves that end at the result, and accounts that add up", () => {
    for (const { story } of battles) {
      const { curves, lanes, result, accounts } = story;
      expect(curves.t_s.at(-1)).toBeCloseTo(result.t_decide_s, 9);
      expect(lanes.flatMap((lane) => lane.ids)).toHaveLength(result.units.length);
      for (const [side, foe] of [
        ["player", "enemy"],
        ["enemy", "player"],
      ]) {
        const own = (values) => values.filter((_, lane) => lanes[lane].side === side);
        expect(sum(own(curves.hp).map((line) => line.at(-1)))).toBeCloseTo(result.hp_final_by_side[side], 5);
        expect(sum(own(curves.mana).map((line) => line.at(-1)))).toBeCloseTo(result.mc_final_by_side[side] ?? 0, 5);
        const taken = sum(own(accounts.lanes).map((lane) => lane.taken));
        expect(accounts.sides[foe].fates.landed + accounts.sides[side].burnt).toBeCloseTo(taken, 5);
        for (const fate of FATES) expect(accounts.sides[side].fates[fate]).toBeGreaterThan(-1e-6);
      }
    }
  });

  it("have timelines whose spans are in order and inside the battle", () => {
    for (const { scenario, story } of battles) {
      const { lanes, environment } = story.timeline;
      const tracks = [...environment, ...lanes.flatMap((lane) => lane.tracks)];
      for (const spans of [...tracks.map((track) => track.spans), ...lanes.map((lane) => lane.targets)]) {
        const times = [scenario.config.t0_s, ...spans.flatMap(({ from, to }) => [from, to]), story.result.t_decide_s];
        expect(times).toEqual(times.toSorted((a, b) => a - b));
      }
    }
  });
});

describe("a worked battle", () => {
  const rage = ability([effect("self", "attack.atk", "mul", 2, 0, 2)], { name: named("Rage"), cost: { mana: 30 } });
  const hero = unit({ atk: 100, aim: 0.5, mana: { mc: 50, mr: 10 } }, { abilities: [rage] });
  const gates = [{ t: 1, apply: [{ target: "player", affects: "stats.atk", op: "add", value: 20 }] }];
  const scenario = load(
    fight([hero], [unit({ hp_max: 400, atk: 180, resist: { physical: 0.5 } })], { environment: { time_gates: gates } }),
  );
  const { run, story } = narrate(scenario);

  it("names each effect in the order that it counts, and what the hit would be without it", () => {
    const index = run.log.findIndex((row) => row.event_type === "hit" && row.t_s === 2);
    const { working, seconds } = explainRows(scenario, [index]).get(index);
    expect(working.terms.atk).toMatchObject({
      base: 100,
      value: 240,
      causes: [
        { source: "time_gate", op: "add", value: 20, after: 120, dpsWithout: 50 },
        { source: "ability", name: named("Rage"), casterId: 1, op: "mul", after: 240, dpsWithout: 30 },
      ],
    });
    expect([working.after.rate, working.after.fHit, working.dpsFinal, seconds]).toEqual([240, 120, 60, 1]);
  });

  it("bends the mana curve where it fills, inside a window", () => {
    expect([1.5, 2.5, 3, 4].map((time) => valueAt(story.curves, story.curves.mana[0], time))).toEqual([35, 45, 50, 50]);
  });

  it("books misses and resistance, and draws the cast, its effect, the target and the death", () => {
    const endS = 1000 / 180;
    const attack = 200 + 240 + 120 * (endS - 2);
    const { fates } = story.accounts.sides.player;
    expect(FATES.map((fate) => (fates[fate] / attack).toFixed(6)).map(Number)).toEqual([0, 0.5, 0.25, 0, 0, 0.25]);
    expect(story.timeline.lanes[0]).toMatchObject({
      targets: [{ from: 0, to: expect.closeTo(endS), lane: 1 }],
      tracks: [{ name: named("Rage"), casts: [0], spans: [{ from: 0, to: 2 }] }],
      deaths: [expect.closeTo(endS)],
    });
  });

  it("puts first the one thing whose absence turns the battle", () => {
    const close = load(fight([hero], [unit({ hp_max: 400, atk: 180 })], { environment: { time_gates: gates } }));
    expect(simulate(close).result.state).toBe("win");
    expect(whatIfs(close).tried.map(({ kind, without }) => [kind, without.state])).toEqual([
      ["ability", "lose"],
      ["time_gate", "lose"],
    ]);
  });
});

it("keeps a long battle's story small", () => {
  const blink = ability([effect("self", "stats.def", "add", 5, 0, 0.02)], { cooldown_s: 0.05 });
  const crowd = Array.from({ length: 8 }, () => unit({ atk: 0.01 }));
  const { run, story } = narrate(load(fight([unit({ atk: 1 }, { abilities: [blink] })], crowd, { time_limit_s: 100 })));
  expect(run.windows.length).toBeGreaterThan(3900);
  expect(story.curves.t_s.length).toBeLessThanOrEqual(4000);
  expect(story.timeline.lanes[0].tracks[0].casts.length).toBeLessThanOrEqual(1001);
  expect(story.lanes.map(({ ids }) => ids.length)).toEqual([1, 1, 1, 1, 1, 1, 3]);
});
