import { describe, expect, it } from "vitest";
import { reportOf } from "../../src/game/report.ts";
import { dodgeOf, skillsOf } from "../../src/world/fighters/kit.ts";
import { apart, at, enemiesOf, ofType, open, run, staged } from "../support/play.ts";
import { box, first, HERO, post, swordsman } from "./cast.ts";

const [WHIRL, BOLT, CRY, CIRCLE] = [0, 1, 2, 3].map((skill) => ({ skill }));
const facing = (cards, enemies, more = {}) =>
  staged({ hero: HERO, cards, ...more, encounter: { enemies, ...more.encounter } });
const atPost = (more) => facing([post()], [at("post", 0, -2)], more);
const dealt = (events) =>
  ofType(events, "hit")
    .filter(({ attacker }) => attacker.role === "hero")
    .map(({ row }) => Math.round(row.appliedDamage));

describe("the strike", () => {
  it("goes through a chain of three, and starts again after a pause", () => {
    const session = atPost();
    expect(dealt(run(session, 21 * 4, { strike: true }))).toEqual([100, 110, 150, 100]);
    run(session, 60);
    expect(dealt(run(session, 21, first({ strike: true })))).toEqual([100]);
  });

  it("in the air is a plunge that lands with the hero and hits all round", () => {
    const session = facing([post()], [at("post", 0, -2), at("post", 0, 2)]);
    run(session, 15, first({ jump: true }));
    const events = run(session, 8, first({ strike: true }));
    expect(dealt(events)).toEqual([200, 200]);
    expect(ofType(events, "land")).toHaveLength(1);
  });

  it("finds an enemy behind a hero who is not being steered", () => {
    expect(dealt(run(facing([post()], [at("post", 0, 2)]), 10, first({ strike: true })))).toEqual([100]);
  });

  it("is blocked by a guard from ahead, and finds the weak back from behind", () => {
    const shield = post(
      "shield",
      {},
      { guard: { min_dot: 0.2, mitigate: 0.9 }, back: { max_dot: -0.3, factor: 2 }, body: { turn_dps: 1 } },
    );
    const session = facing([shield], [at("shield", 0, -2)]);
    expect(ofType(run(session, 60, first({ strike: true })), "hit")).toMatchObject([
      { blocked: true, row: { appliedDamage: expect.closeTo(10) } },
    ]);
    run(session, 60, first({ dodge: true, moveZ: -1 }));
    expect(ofType(run(session, 20, first({ strike: true })), "hit")).toMatchObject([
      { blocked: false, weakPoint: true, row: { appliedDamage: 200 } },
    ]);
  });
});

describe("the dodge", () => {
  it("breaks off a strike, goes through enemies, and waits for its cooldown", () => {
    const session = atPost();
    run(session, 2, first({ strike: true }));
    expect(dealt(run(session, 30, first({ dodge: true })))).toEqual([]);
    expect(session.state.fighters[0].z).toBeCloseTo(-4, 6);
    expect(dodgeOf(session).waitShare).toBeCloseTo(0.5, 1);
    expect(run(session, 1, { dodge: true })).toEqual([{ type: "refused", action: "dodge", reason: "cooldown" }]);
  });

  it("evades a blow that it is timed into", () => {
    const session = facing([swordsman()], [at("swordsman", 0, -1.5)]);
    const events = run(session, 50, ({ state }) => ({ dodge: state.tick === 28 }));
    expect(ofType(events, "evaded")).toHaveLength(1);
    expect(session.state.fighters[0].hp).toBe(10000);
  });

  it("and the skills are not in the courtyard", () => {
    const session = open("courtyard");
    expect(run(session, 30, { dodge: true, skill: 0 })).toEqual([]);
    expect([dodgeOf(session), skillsOf(session)]).toEqual([null, []]);
  });
});

describe("a skill", () => {
  it("costs mana, shows its cooldown, and is refused with the reason", () => {
    const session = atPost();
    run(session, 60, first(WHIRL));
    expect(skillsOf(session)[0]).toMatchObject({
      manaCost: 30,
      waitS: expect.closeTo(4),
      waitShare: expect.closeTo(0.8),
      affordable: true,
    });
    expect(ofType(run(session, 1, WHIRL), "refused")).toMatchObject([{ action: 0, reason: "cooldown" }]);
    run(session, 30, first(CRY));
    expect(ofType(run(session, 1, CIRCLE), "refused")).toMatchObject([{ action: 3, reason: "mana" }]);
  });

  it("pressed in the middle of mashing goes out", () => {
    const events = run(atPost(), 40, ({ state }) => ({ strike: true, skill: state.tick === 2 ? 0 : null }));
    expect(
      ofType(events, "move")
        .filter(({ fighter }) => fighter.role === "hero")
        .map(({ action }) => action.move.id),
    ).toEqual(["one", "whirl", "one"]);
  });

  it("throws a crowd back, and the report says where the damage went", () => {
    const session = facing([post()], [at("post", 2, 0), at("post", -2, 0), at("post", 0, 2)]);
    run(session, 40, first(WHIRL));
    expect(enemiesOf(session).map((enemy) => Math.round(apart(enemy, { x: 0, z: 0 })))).toEqual([5, 5, 5]);
    expect(reportOf(session)).toMatchObject({
      dealtBy: [{ name: { en: "Whirlwind" }, amount: 300 }],
      dealtTo: [{ name: { en: "post" }, amount: 300 }],
    });
  });

  it("sends a bolt through a line of enemies in turn, as far as cover", () => {
    const line = [at("post", 0, -3), at("post", 0, -5), at("post", 2, -5), at("post", 0, -9)];
    const session = facing([post()], line, { obstacles: [box(0, -7, 2, 1)] });
    const hits = ofType(run(session, 60, first(BOLT)), "hit");
    expect(hits.map(({ victim }) => victim.z)).toEqual([-3, -5]);
    expect(hits[1].row.t_s).toBeGreaterThan(hits[0].row.t_s);
  });

  it("dashes through enemies, hitting each once", () => {
    const edit = (copy) => (copy.presets[copy.modes.duel.hero].skills = ["dash"]);
    const session = facing([post()], [at("post", 0, -2), at("post", 0, -4)], { edit });
    expect(dealt(run(session, 40, first({ skill: 0 })))).toEqual([100, 100]);
    expect(session.state.fighters[0].z).toBeCloseTo(-6, 6);
  });

  it("staggers a wind-up away, and taunts enemies off an ally", () => {
    const session = facing([swordsman(), post("friend")], [at("swordsman", 0, -4)], {
      encounter: { allies: [at("friend", 0, -5.5)] },
    });
    run(session, 10);
    const [foe] = enemiesOf(session);
    expect(foe.action).not.toBeNull();
    const events = run(session, 80, first(CRY));
    expect([
      ofType(events, "stagger").length,
      ofType(events, "hit").filter(({ attacker }) => attacker === foe).length,
    ]).toEqual([1, 0]);
    expect(foe.targetId).toBe(1);
    expect(foe.hp).toBe(300);
  });

  it("heals only inside its circle", () => {
    const session = atPost();
    const [hero] = session.state.fighters;
    hero.hp = 5000;
    const events = run(session, 60, first(CIRCLE));
    expect(hero.hp).toBeCloseTo(5060, 6);
    expect(ofType(events, "heal").map(({ amount }) => Math.round(amount))).toEqual([30, 30]);
    run(session, 40, { moveX: 1 });
    const { hp } = hero;
    run(session, 60);
    expect([hero.hp, session.state.fields.length]).toEqual([hp, 1]);
  });
});
