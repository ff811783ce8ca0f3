import { describe, expect, it } from "vitest";
import { reportOf } from "../../src/game/report.ts";
import { NO_ASSISTS } from "../../src/game/room.ts";
import { botCommand } from "../../src/world/ai/bot/bot.ts";
import { content } from "../support/content.ts";
import { edited, ofType, open, run, runToEnd } from "../support/play.ts";

const BUNDLES = Object.keys(content.bundles);
const SEEDS = [1, 2, 3];
const MASH = { strike: true };

/** Kern three metres away, making no move at all, or only this one. */
function facingKern({ only = undefined, assists = undefined, edit = () => {} } = {}) {
  const with_ = edited((copy) => {
    copy.encounters.kern.hero_at = { x: 0, z: -1 };
    copy.bundles.base.pacing.opening_calm_s = only ? 0 : 1e6;
    copy.cards.kern.phases = [{ below_hp: 1, moves: [only ?? "slam"], rest_s: 30 }];
    copy.cards.kern.stats.hp_max = 1e6;
    edit(copy);
  });
  return open("duel", { with: with_, assists });
}

const forgetSkills = (copy) => (copy.cards.tavi.kit.skills = []);
const dealt = ({ state }) => 1e6 - state.fighters[1].hp;
const hurts = (events) => ofType(events, "hit").filter(({ victim }) => victim.role === "hero");

describe.each(BUNDLES)("the duel in %s", (bundle) => {
  it.each(SEEDS)("is won in 60 to 120 s by stepping out and keeping rhythm (seed %i)", (seed) => {
    const session = open("duel", { bundle, seed });
    const events = runToEnd(session, botCommand);
    const { won, timeS, boss } = reportOf(session);
    expect(won).toBe(true);
    expect(timeS).toBeGreaterThanOrEqual(60);
    expect(timeS).toBeLessThanOrEqual(120);
    expect(ofType(events, "phase")).toHaveLength(1);
    expect(boss.figures).toMatchObject({ timeToKillS: timeS, phasesSkipped: 0 });
  });

  it.each(SEEDS)("is lost by standing still and mashing (seed %i)", (seed) => {
    const session = open("duel", { bundle, seed });
    runToEnd(session, MASH);
    expect(session.state.status).toBe("lost");
    expect(reportOf(session).boss.hpShare).toBeGreaterThan(0.5);
  });

  it("gives the same state for the same room and commands, and another for another seed", () => {
    const stateAfter = (seed) => {
      const session = open("duel", { bundle, seed });
      run(session, 2400, botCommand);
      return JSON.stringify({ ...session.state, random: 0 });
    };
    expect(stateAfter(7)).toBe(stateAfter(7));
    expect(stateAfter(7)).not.toBe(stateAfter(8));
  });
});

describe("Kern", () => {
  it("takes the formula's damage from a first hit", () => {
    const [{ row }] = ofType(run(facingKern(), 10, MASH), "hit");
    const defEff = 200 * Math.log(1 + 50 / 200);
    const [atk, aim, rate] = [20 + 4 * 74 + 384, 0.6 + 0.003 * 50, (0.25 + 0.006 * 50) * 4.5];
    expect(row.appliedDamage).toBeCloseTo(((atk * atk) / (atk + defEff)) * aim * rate * 0.35, 9);
  });

  it("takes at least 25% more from rhythm than from mashing, by the sword alone", () => {
    const [rhythm, mashing] = [facingKern({ edit: forgetSkills }), facingKern()];
    run(rhythm, 3600, botCommand);
    run(mashing, 3600, MASH);
    expect(dealt(rhythm) / dealt(mashing)).toBeGreaterThan(1.25);
  });

  it("opens his core only after pressure has passed the threshold and drained", () => {
    const gentle = facingKern();
    expect(ofType([...run(gentle, 22, MASH), ...run(gentle, 400)], "core_opened")).toEqual([]);

    const session = facingKern();
    const [, kern] = session.state.fighters;
    run(session, 64, MASH);
    run(session, 30);
    run(session, Math.round(kern.ledger.at(-1).t_s * 60) + 119 - session.state.tick);
    expect(kern.core.open).toBe(false);
    expect(run(session, 1).map(({ type }) => type)).toEqual(["core_opened"]);
    const [hit] = ofType(run(session, 5, MASH), "hit");
    expect(hit.weakPoint).toBe(true);
    expect(hit.row.rawDamage).toBeCloseTo(kern.ledger[0].rawDamage * 2.5, 9);
  });

  it.each(["gentlerCurve", "shorterWindow", "higherFloor"])("gives more to a player with the %s assist", (assist) => {
    const totals = [NO_ASSISTS, { ...NO_ASSISTS, [assist]: true }].map((assists) => {
      const session = facingKern({ assists });
      run(session, 1200, botCommand);
      return dealt(session);
    });
    expect(totals[1]).toBeGreaterThan(totals[0]);
  });

  it("fells the hero in four to six blows", () => {
    for (const seed of SEEDS) {
      const blows = hurts(runToEnd(open("duel", { seed }), {})).length;
      expect(blows).toBeGreaterThanOrEqual(4);
      expect(blows).toBeLessThanOrEqual(6);
    }
  });

  it.each([
    ["slam", { moveX: 1 }, { jump: true }],
    ["rock", { moveX: -1 }, { jump: true }],
    ["shock_wave", ({ state }) => ({ jump: state.tick === 66 }), ({ state }) => ({ moveX: state.tick < 40 ? 1 : 0 })],
  ])("warns of his %s for 0.9 s, and one answer escapes it", (only, escape, wrongAnswer) => {
    const standing = run(facingKern({ only }), 170);
    const [{ attack }] = ofType(standing, "mark");
    expect(attack.strikeTick - attack.markTick).toBeGreaterThanOrEqual(54);
    expect(hurts(standing)).toHaveLength(1);
    expect(hurts(run(facingKern({ only }), 170, escape))).toHaveLength(0);
    expect(hurts(run(facingKern({ only }), 170, wrongAnswer))).toHaveLength(1);
  });

  it("roars into his second phase with the cap's window kept, and then makes volleys", () => {
    const session = facingKern({ edit: (copy) => Object.assign(copy.cards.kern, content.cards.kern) });
    run(session, 45, MASH);
    session.skipToPhase(1);
    const events = run(session, 30, MASH);
    expect(ofType(events, "hit")[0].row.recentSample).toBeGreaterThan(800);
    const moves = ofType([...events, ...run(session, 600)], "move").filter(({ fighter }) => fighter.role === "boss");
    expect(moves[0].action.move.id).toBe("roar");
    expect(moves.slice(1, 3).map(({ action }) => action.blow)).toEqual([0, 1]);
  });

  it("hurts nobody once the fight is over", () => {
    const session = open("duel", { bundle: "under_siege" });
    runToEnd(session, botCommand);
    expect(ofType(run(session, 600, MASH), "hit")).toEqual([]);
  });
});

describe("under siege", () => {
  it("teaches with a first stone that comes alone and at half speed", () => {
    const events = run(open("duel", { bundle: "under_siege" }), 900);
    const marks = ofType(events, "mark").map(({ attack }) => attack);
    const [first, second] = marks.filter(({ side }) => side === "neutral");
    expect(marks[0]).toBe(first);
    expect(marks[1].markTick).toBeGreaterThan(first.endTick);
    expect(first.strikeTick - first.markTick).toBe(2 * (second.strikeTick - second.markTick));
    expect(ofType(events, "lesson")).toHaveLength(1);
  });

  it("hurts both sides, and the boss through his cap", () => {
    const hits = ofType(runToEnd(open("duel", { bundle: "under_siege" }), { moveZ: -0.5 }), "hit");
    const stones = hits.filter(({ attacker }) => attacker.side === "neutral");
    expect(new Set(stones.map(({ victim }) => victim.role))).toEqual(new Set(["hero", "boss"]));
    expect(stones.find(({ victim }) => victim.role === "boss").row.multiplier).toBeLessThan(1);
  });
});

describe("the eclipse covenant", () => {
  it("lets the boss be hurt in full only in the light", () => {
    const hits = ofType(
      runToEnd(open("duel", { bundle: "eclipse_covenant" }), (session) => ({
        ...botCommand(session),
        skill: null,
        strike: true,
      })),
      "hit",
    );
    const plain = hits.filter(({ victim, critical, weakPoint }) => victim.role === "boss" && !critical && !weakPoint);
    const rawOf = (shrouded) =>
      Math.min(...plain.filter((hit) => hit.shrouded === shrouded).map(({ row }) => row.rawDamage));
    expect(rawOf(true) / rawOf(false)).toBeCloseTo(1 - content.bundles.eclipse_covenant.rules[0].mitigate, 9);
  });

  it("starts with one slow ring", () => {
    const session = open("duel", { bundle: "eclipse_covenant" });
    const travelInASecond = () => {
      const [from] = session.state.lights;
      run(session, 60, botCommand);
      return Math.hypot(session.state.lights[0].x - from.x, session.state.lights[0].z - from.z);
    };
    run(session, 1);
    const early = travelInASecond();
    expect(session.state.lights).toHaveLength(1);
    run(session, 720, botCommand);
    expect(session.state.lights).toHaveLength(2);
    expect(travelInASecond()).toBeGreaterThan(5 * early);
  });

  it("has fallen walls that stop a run and can be stood on, with a jump still there just off the edge", () => {
    const session = open("duel", {
      bundle: "eclipse_covenant",
      with: edited((copy) => (copy.encounters.kern.hero_at = { x: -5, z: -2 })),
    });
    const [hero] = session.state.fighters;
    run(session, 60, { moveX: -1 });
    expect(hero.x).toBeCloseTo(-8.2 + 0.8 + 0.42, 1);
    run(session, 1, { jump: true });
    run(session, 8);
    run(session, 14, { moveX: -1 });
    run(session, 40);
    expect(hero.y).toBeCloseTo(0.8, 1);
    while (hero.grounded) run(session, 1, { moveX: 1 });
    run(session, 3, { moveX: 1 });
    expect(ofType(run(session, 1, { jump: true }), "jump")).toHaveLength(1);
  });
});

it("tells a fallen hero which of the boss's moves felled him", () => {
  const session = open("duel", { seed: 1 });
  runToEnd(session, MASH);
  const { takenFrom } = reportOf(session);
  expect(takenFrom.map(({ name }) => name.en)).toEqual(expect.arrayContaining(["Slam", "Shock wave"]));
});
