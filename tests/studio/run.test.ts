import { readFileSync } from "node:fs";
import { beforeAll, describe, expect, it, onTestFinished, vi } from "vitest";
import { whatIfs } from "../../src/sim/explain/what-if.ts";
import { simulate } from "../../src/sim/simulate.ts";
import { runDifferences } from "../../src/studio/run/history/differences.ts";
import { filterLog, filterWindows } from "../../src/studio/run/log/filters.ts";
import { RUN_JOBS } from "../../src/studio/run/jobs.ts";
import { matchup, matchupOf, scenarioOf, withBoss } from "../../src/studio/run/matchup/matchup.ts";
import { windowAt } from "../../src/studio/run/log/packed.ts";
import { recall } from "../../src/studio/run/matchup/remembered.ts";
import { hintOf, rowSummaryOf } from "../../src/studio/run/log/row-text.ts";
import { causesOf, hingeOf, verdictOf } from "../../src/studio/run/report/verdict.ts";
import { addTexts, language, loadTexts } from "../../src/ui/i18n.ts";
import { generated } from "../sim/generate.ts";
import { ability, effect, fight, load, unit } from "../sim/support.ts";
import { content, locales } from "../support/content.ts";

const read = (file) => readFileSync(file, "utf8");
const plain = (text) => text.replace(/[\u2068\u2069]/g, "");
const fought = (scenario) => ({ scenario, ...RUN_JOBS.battle(scenario, () => {}) });

beforeAll(() => {
  loadTexts(locales);
  const [ar, en] = ["ar", "en"].map((name) => JSON.parse(read(`src/data/locales/studio-run.${name}.json`)));
  addTexts({ ar, en });
  language.value = "en";
});

describe("the match-up", () => {
  const opening = matchup.value;
  const tweaked = (...tweaks) => scenarioOf({ ...opening, tweaks }, content);
  const id = opening.sides.player[0].entity_uid;

  it("opens on a battle with casts, healing and deaths", () => {
    const { log } = simulate(tweaked().value);
    expect(log.map((row) => row.payload.kind ?? row.event_type)).toEqual(
      expect.arrayContaining(["cast", "heal", "death"]),
    );
  });

  it("gives back the very scenario that it was made from", () => {
    for (let seed = 0; seed < 10; seed++) {
      const scenario = load(generated(seed));
      expect(JSON.stringify(scenarioOf(matchupOf(scenario), content).value)).toBe(JSON.stringify(scenario));
    }
  });

  it("applies tweaks, passes over those of absent cards, and refuses a number out of bounds", () => {
    const { value } = tweaked(
      { card: id, path: ["stats", "atk"], value: 7 },
      { card: null, path: ["K"], value: 9 },
      { card: "gone", path: ["stats", "atk"], value: 1 },
    );
    expect(runDifferences(tweaked().value, value).map(({ path, values }) => [path.join("."), values[1]])).toEqual([
      ["stats.atk", 7],
      ["K", 9],
    ]);
    expect(tweaked({ card: id, path: ["stats", "aim"], value: 2 })).toMatchObject({
      ok: false,
      problems: [{ field: `${id}.stats.aim` }],
    });
  });

  it("makes a boss of the first enemy when the objective needs one", () => {
    const chosen = { ...opening, config: "cfg_boss_kill" };
    expect([chosen, withBoss(chosen, content)].map((each) => scenarioOf(each, content).ok)).toEqual([false, true]);
  });

  it("is recalled from version 1, and not from what is damaged or newer", () => {
    onTestFinished(() => void vi.unstubAllGlobals());
    const recalled = (text) => (vi.stubGlobal("sessionStorage", { getItem: () => text }), recall());
    const text = read("tests/fixtures/matchup-v1.json");
    expect(scenarioOf(recalled(text), content).value.entities[1].stats.atk).toBe(500);
    for (const bad of [null, text.slice(9), text.replace('"version": 1', '"version": 2')])
      expect(recalled(bad)).toBeUndefined();
  });
});

describe("the sentence", () => {
  const hero = unit({ atk: 100 });
  const late = { swarm: { N0: 1, M: 1, arrivals_s: [500] } };
  it.each([
    [
      [hero],
      [unit({ atk: 50 })],
      {},
      "dealt 100 damage a second, against the enemy’s 50. It felled the last enemy with 50%",
    ],
    [[hero], [unit({ atk: 400 })], {}, "It fell while the enemy still had 750 HP (75%)."],
    [
      [hero],
      [unit({ atk: 400 }, {}, { boss: true }), unit()],
      { objective: "kill_boss" },
      "the boss still had 750 HP (75%)",
    ],
    [[hero], [unit({ atk: 400 })], { objective: "survive_T", T_s: 6, t0_s: 50 }, "It fell 3.5 s before the end"],
    [[hero], [unit({ atk: 50 })], { objective: "survive_T", T_s: 4 }, "held out to the end with 80%"],
    [[hero], [hero], {}, "at the very instant"],
    [[hero], [unit()], { time_limit_s: 4 }, "Time ran out while the enemy still had 600 HP (60%)."],
    [[hero], [unit({}, late)], { time_limit_s: 20 }, "the swarm had more to send"],
  ])("tells the margin, case %#", (player, enemy, config, sentence) => {
    expect(plain(verdictOf(fought(load(fight(player, enemy, config)))))).toContain(sentence);
  });

  it("names the ability that the outcome hangs on, and the largest forces", () => {
    const rage = ability([effect("self", "attack.atk", "mul", 4, 0, 10)], { name: { ar: "غضب", en: "Rage" } });
    const told = fought(
      load(fight([unit({ atk: 100 }, { abilities: [rage] })], [unit({ atk: 125, eva: 0.25, regen_hps: 50 })])),
    );
    expect(plain(hingeOf(told.scenario, whatIfs(told.scenario)))).toBe(
      "It hangs on Rage (Name). Without it: Loss at 8 s.",
    );
    expect(causesOf(told).map(plain)).toEqual([
      "Misses cost the player’s side most: 25% of its attack.",
      "Healing undid 17% of the damage to the enemy.",
    ]);
  });

  it("has words and numbers for every generated battle and row, in both languages", () => {
    onTestFinished(() => void (language.value = "en"));
    for (let seed = 0; seed < 20; seed++) {
      language.value = seed % 2 ? "ar" : "en";
      const told = fought(load(generated(seed)));
      const rows = told.log.likes.map((_, like) => told.log.like.indexOf(like));
      const texts = [
        verdictOf(told),
        causesOf(told),
        rows.map((row) => rowSummaryOf(told.log, row) + hintOf(told.log, row)),
      ];
      expect(texts.join()).not.toMatch(/NaN|undefined|∞|run\.|\{\{/);
    }
  });
});

describe("the tables", () => {
  const places = (rows, passes) => rows.flatMap((row, index) => (passes(row) ? [index] : []));

  it("hold every window, and filter the log as its own rows would be", () => {
    for (let seed = 0; seed < 12; seed++) {
      const { scenario, story, log, windows } = fought(load(generated(seed)));
      const run = simulate(scenario);
      expect(run.windows.map((_, idx) => windowAt(windows, idx))).toEqual(run.windows);
      const midS = run.windows[run.windows.length >> 1].t_start_s;
      for (const [filter, passes] of [
        [{}, () => true],
        [{ type: "death" }, (row) => row.event_type === "death"],
        [{ type: "hit", actor: "enemy" }, (row) => row.event_type === "hit" && row.actor?.side === "enemy"],
        [{ target: 0, from: midS }, (row) => story.lanes[0].ids.includes(row.target?.run_entity_id) && row.t_s >= midS],
        [{ actor: "environment", to: midS }, (row) => !row.actor && row.t_s <= midS],
        [
          { unit: 2, window: 1 },
          (row) => row.window_idx === 1 && [row.actor, row.target].some((each) => each?.run_entity_id === 2),
        ],
      ]) {
        expect([...filterLog(log, story, filter)]).toEqual(places(run.log, passes));
      }
    }
  });

  it("filter windows by reason, time, and the side that ended them", () => {
    const shooter = unit({ atk: 100, range_m: 10, projectile_speed: 10 });
    const { windows } = fought(
      load(
        fight(
          [shooter],
          [unit({}, { abilities: [ability([effect("self", "stats.aim", "add", 0, 0, 3)], { cooldown_s: 60 })] })],
        ),
      ),
    );
    expect([...windows.end]).toEqual([1, 3, 11]);
    const filters = [{ side: "player" }, { side: "enemy" }, { reason: "ability_window" }, { from: 2, to: 4 }];
    expect(filters.map((filter) => [...filterWindows(windows, filter)])).toEqual([[0, 2], [1, 2], [1], [1, 2]]);
  });
});
