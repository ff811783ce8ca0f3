import "fake-indexeddb/auto";
import { readFileSync } from "node:fs";
import { openDB } from "idb";
import { describe, expect, it } from "vitest";
import { attemptOf, contentOfTrial, trial, trialId, trialSession } from "../../src/game/trial.ts";
import { simulate } from "../../src/sim/simulate.ts";
import { keepTrial, listTrials, noteAttempt, readTrial } from "../../src/storage/trials.ts";
import { makeTrial } from "../../src/studio/trial/make-trial.ts";
import { IDLE } from "../../src/world/command.ts";
import { load, name } from "../sim/support.ts";
import { content } from "../support/content.ts";

const CLEAR = { K: 200, objective: "clear_all" };
const bare = (id, stats, more = {}) => ({ id, type: "monster", name, stats: { def: 0, ...stats }, ...more });
const entries = (list) => list.map((each) => (typeof each === "string" ? { entity_uid: each } : each));

function trialOf(player, enemy, { config = CLEAR, entities = [], ...request } = {}) {
  const scenario = load({ config, entities, sides: { player: entries(player), enemy: entries(enemy) } });
  const { result } = simulate(scenario, { log: false });
  const usual = { bundle: "base", difficulty: "normal", byBot: true, studioRoute: "#/run", nowMs: 1 };
  return makeTrial({ shipped: content, content, scenario, result, ...usual, ...request });
}

const sessionOf = (made) => trialSession(contentOfTrial(content, structuredClone(made)), made.room);

function playedByBot(made, seconds = 60) {
  const session = sessionOf(made);
  while (session.state.status === "running" && session.state.tick < seconds * 60) session.stepAuto();
  return session;
}

const sideOf = ({ state }, side) => state.fighters.filter((fighter) => fighter.side === side);

describe("a trial", () => {
  it("lets cards without body, moves or range fight to the forecast's end", () => {
    const entities = [bare("strong", { hp_max: 1000, atk: 200 }), bare("weak", { hp_max: 1000, atk: 20 })];
    const won = trialOf(["strong"], ["weak"], { entities });
    expect(won).toMatchObject({ drafted: true, forecast: { state: "win", timeS: 5, enemiesFallen: 1 } });
    expect(won.differences).toEqual(["places", "plainHero", "calm", "wholeHits", "standIn"]);
    const attempt = attemptOf(playedByBot(won));
    expect(attempt).toMatchObject({ state: "win", usedAuto: true, enemiesFallen: 1, hpLeft: { enemy: 0 } });
    expect(attempt.timeS).toBeGreaterThan(5);
    expect(attempt.timeS).toBeLessThan(12);
    const idle = sessionOf(trialOf(["weak"], ["strong"], { entities }));
    while (idle.state.status === "running" && idle.state.tick < 900) idle.step(IDLE);
    expect([idle.state.status, attemptOf(idle)]).toMatchObject(["lost", { hpLeft: { player: 0, enemy: 1000 } }]);
  });

  it("is a draw at the config's time limit, and only stopped before it", () => {
    const session = sessionOf(trialOf(["guard"], ["archer"], { config: { ...CLEAR, time_limit_s: 0.5 } }));
    while (session.state.tick < 29) session.step(IDLE);
    expect(attemptOf(session).state).toBe("stopped");
    session.step(IDLE);
    expect(attemptOf(session)).toMatchObject({ state: "draw", timeS: 0.5 });
  });

  it("gives the player the first fighter, and each entry its own rule and rank", () => {
    const troll = "monster_rock_troll_t3";
    const made = trialOf(
      [{ entity_uid: troll, count: 3 }, "archer"],
      [{ entity_uid: troll, boss: true, strategy: "ranged_first", distance_m: 3 }, troll],
    );
    const session = sessionOf(made);
    expect(sideOf(session, "player").map(({ role }) => role)).toEqual(["hero", "ally", "ally", "ally"]);
    const [boss, other] = sideOf(session, "enemy");
    expect([boss.boss, boss.card.behavior.target_rule]).toEqual([true, "ranged_first"]);
    expect([other.boss, other.card.behavior.target_rule]).toEqual([false, "lowest_hp"]);
    expect(boss.z).toBeCloseTo(other.z - 3);
    expect(made.differences).toContain("heroFall");
  });

  it("takes the hero out of a swarm, which keeps its size", () => {
    const swarm = { N0: 5, M: 3, total: 5 };
    const entities = [bare("ants", { hp_max: 10, atk: 1 }, { swarm })];
    const session = sessionOf(trialOf([{ entity_uid: "ants", count: 2 }], ["swordsman"], { entities }));
    expect(sideOf(session, "player")).toHaveLength(6);
    expect(attemptOf(session).hpLeft.player).toBe(100);
  });

  it("thins both sides alike when the field is too small", () => {
    const made = trialOf([{ entity_uid: "guard", count: 201 }], [{ entity_uid: "swordsman", count: 600 }]);
    const session = sessionOf(made);
    expect([sideOf(session, "player").length, sideOf(session, "enemy").length]).toEqual([100, 299]);
    expect(made.differences[0]).toBe("thinned");
  });

  it("puts every card on either side, and every covenant round a boss", () => {
    const ids = Object.keys(content.cards);
    for (const [index, id] of ids.entries())
      expect(playedByBot(trialOf([id], [ids.at(index - 1)]), 1).state.tick).toBeGreaterThan(0);
    for (const bundle of Object.keys(content.bundles)) {
      const made = trialOf(["tavi"], ["kern"], { config: "duel", bundle });
      expect([made.drafted, playedByBot(made, 1).setup.bundle.id]).toEqual([false, bundle]);
    }
  });

  it("carries the drafts, and nothing that is shipped", () => {
    const draft = { ...content, hash: "other", game: { ...content.game, gravity_mps2: -5 } };
    const made = trialOf(["tavi"], ["kern"], { config: "duel", content: draft });
    expect([made.drafted, made.changes.game, made.changes.looks]).toEqual([true, { gravity_mps2: -5 }, undefined]);
    expect(sessionOf(made).setup.tuning).toEqual(draft.game);
  });

  it("is read as version 1 was written", () => {
    const stored = trial.parse(JSON.parse(readFileSync(new URL("../fixtures/trial-v1.json", import.meta.url), "utf8")));
    expect(trialId(stored)).toBe(stored.id);
  });

  it("keeps its last attempts when opened again, and is not played once damaged", async () => {
    const made = trialOf(["guard"], ["archer"]);
    await keepTrial(made);
    for (const timeS of [1, 2, 3, 4])
      await noteAttempt(made.id, { ...made.forecast, state: "win", timeS, usedAuto: false });
    await keepTrial(trialOf(["archer"], ["guard"], { nowMs: 2 }));
    await keepTrial({ ...made, openedAtMs: 3 });
    expect((await listTrials()).map(({ attempts }) => attempts.map(({ timeS }) => timeS))).toEqual([[2, 3, 4], []]);
    await (await openDB("castle-war-trials")).put("trials", { ...made, changes: {} }, made.id);
    expect(await readTrial(made.id)).toBeUndefined();
  });
});
