import { describe, expect, it } from "vitest";
import { at, fighterCard, ofType, open, run, runToEnd, sparring, staged } from "../support/play.ts";

const TEXT = { ar: "قدرة", en: "Ability" };
const CONE = { kind: "cone", reach_m: 4, min_dot: 0 };
const SWING = { id: "swing", shape: CONE, windup_s: 0.5, active_s: 0.1, recovery_s: 0.4, animation: "slash" };
const STATS = { hp_max: 1000, atk: 100, def: 0, range_m: 4 };

const hero = (move = {}, more = {}) =>
  fighterCard("hero", { ...STATS, ...more.stats }, { ...more, moves: [{ ...SWING, ...move }] });
const post = (id = "post") => fighterCard(id, { hp_max: 1e6, atk: 0, def: 0 });
const ability = (effect, more = {}) => ({
  name: TEXT,
  cooldown_s: 4,
  effects: [{ window: { duration_s: 1 }, ...effect }],
  ...more,
});
const damageBy = (events, role) =>
  ofType(events, "hit")
    .filter(({ attacker }) => attacker.role === role)
    .map(({ row }) => row.appliedDamage);
const once = ({ state }) => ({ strike: state.tick === 0 });

describe("moves", () => {
  it("gives a card without moves a plain attack, HPS times a second", () => {
    const session = sparring(hero(), [fighterCard("foe", { ...STATS, HPS: 2 })]);
    expect(damageBy(run(session, 180), "enemy")).toEqual(Array(6).fill(50));
  });

  it("keeps an enemy's DPS through a slow move", () => {
    const slow = fighterCard("foe", { ...STATS, HPS: 2 }, { moves: [{ ...SWING, recovery_s: 2.4 }] });
    expect(damageBy(run(sparring(hero(), [slow]), 360), "enemy")).toEqual([300, 300]);
  });

  it("makes every fourth hit critical at a share of a quarter", () => {
    const session = sparring(hero({}, { critical: { share: 0.25, factor: 2 } }), [post()]);
    expect(damageBy(run(session, 480, { strike: true }), "hero")).toEqual([100, 100, 100, 200, 100, 100, 100, 200]);
  });

  it("lets a barrier soak a blow before health", () => {
    const session = sparring(hero({ barrier: 130 }), [fighterCard("foe", STATS)]);
    run(session, 120, once);
    expect(session.state.fighters[0]).toMatchObject({ barrier: 0, hp: 930 });
  });

  it("dashes its length, safe for its moment", () => {
    const dodge = hero({ shape: undefined, windup_s: 0.7, active_s: 0.2, dash_m: 1, safe_s: 1.1 });
    const session = sparring(dodge, [fighterCard("foe", STATS)], { apartM: 3 });
    run(session, 120, once);
    expect(session.state.fighters[0].z).toBeCloseTo(2, 9);
    expect(session.state.fighters[0].hp).toBe(900);
  });

  it("casts and pays for its ability, and waits out a 4 s cooldown in exactly 240 steps", () => {
    const rage = ability(
      { target: "self", affects: "attack.atk", op: "mul", value: 2 },
      { id: "rage", cost: { mana: 10 } },
    );
    const session = sparring(hero({ ability: "rage" }, { stats: { mana: { mc: 25 } }, abilities: [rage] }), [post()]);
    const events = run(session, 900, { strike: true });
    const starts = ofType(events, "move").filter(({ fighter }) => fighter.role === "hero");
    expect(starts.map(({ action }) => action.startTick)).toEqual([1, 241]);
    expect(damageBy(events, "hero")).toEqual([200, 200]);
    expect(session.state.fighters[0].mana).toBe(5);
  });

  it("casts an ability that no move carries by itself", () => {
    const guard = ability({ target: "self", op: "mitigate", value: 0.75 });
    const foe = fighterCard("foe", { hp_max: 1e6, atk: 0, def: 0 }, { abilities: [guard] });
    expect(damageBy(run(sparring(hero(), [foe]), 300, { strike: true }), "hero")).toEqual([25, 100, 100, 100, 25]);
  });

  it("shares an area attack among its victims, as hits with ids of their own", () => {
    const sweep = ability({ target: "area", affects: "attack.atk", op: "mul", value: 1 }, { id: "sweep" });
    const session = sparring(hero({ ability: "sweep", max_targets: 1 }, { abilities: [sweep] }), [
      post("a"),
      post("b"),
    ]);
    const rows = ofType(run(session, 60, once), "hit").map(({ row }) => row);
    expect(rows.map(({ appliedDamage }) => appliedDamage)).toEqual([50, 50]);
    expect(rows[0].hitId).not.toBe(rows[1].hitId);
  });

  it("regenerates up to full health and no further", () => {
    const troll = fighterCard("troll", { hp_max: 500, atk: 0, def: 0, regen_hps: 60 });
    const session = sparring(hero(), [troll]);
    run(session, 91, once);
    expect(session.state.fighters[1].hp).toBeCloseTo(460, 6);
    run(session, 60);
    expect(session.state.fighters[1].hp).toBe(500);
  });

  it("applies the difficulty to enemies alone", () => {
    const edit = (copy) => (copy.difficulties.normal.enemy_effects = [{ affects: "stats.atk", op: "mul", value: 1.5 }]);
    const events = run(sparring(hero(), [fighterCard("foe", STATS)], { edit }), 60, once);
    expect([damageBy(events, "hero"), damageBy(events, "enemy")]).toEqual([[100], [150]]);
  });

  it("is won at T_s under survive_T", () => {
    const session = sparring(hero(), [post()], {
      config: { objective: "survive_T", T_s: 5 },
    });
    runToEnd(session, {});
    expect(session.state).toMatchObject({ status: "won", endedTick: 300 });
  });
});

it.each([0, 0.2, 0.4, 0.6, 0.8])("stops the fastest dash at a thin wall or a pit, from %d m further off", (moreM) => {
  const hero = structuredClone(open("duel").setup.heroCard);
  Object.assign(
    hero.moves.find(({ id }) => id === hero.kit.dodge),
    { dash_m: 6, active_s: 0.1 },
  );
  for (const kind of ["wall", "pond"]) {
    const obstacles = [{ kind, at: { x: 0, z: -2 - moreM }, width_m: 8, depth_m: 0.4 }];
    const post = fighterCard("post", { hp_max: 1, atk: 0, def: 0 });
    const session = staged({ hero, cards: [post], encounter: { enemies: [at("post", 9, 9)] }, obstacles });
    for (let step = 0; step < 20; step++) {
      run(session, 1, { moveZ: -1, dodge: step === 0 });
      expect(session.state.fighters[0].z).toBeGreaterThan(-1.8 - moreM);
    }
    expect(session.state.fighters[0].z).toBeLessThan(-1 - moreM);
  }
});

it("stops a giant who charges a low wall, and does not throw him into the sky", () => {
  const charge = { ...SWING, windup_s: 0.1, active_s: 0.4, dash_m: 10 };
  const giant = fighterCard("giant", STATS, {
    body: { radius_m: 1.4, height_m: 4 },
    moves: [charge],
    kit: { chain: ["swing"], chain_window_s: 1, jump_strike: "swing", dodge: "swing", skills: [] },
  });
  const post = fighterCard("post", { hp_max: 1, atk: 0, def: 0 });
  const obstacles = [{ kind: "wall", at: { x: 0, z: -4 }, width_m: 8, depth_m: 1, height_m: 0.9 }];
  const session = staged({ hero: giant, cards: [post], encounter: { enemies: [at("post", 9, 9)] }, obstacles });
  const heights = Array.from({ length: 90 }, (_, step) => {
    run(session, 1, { moveZ: -1, dodge: step === 0 });
    return session.state.fighters[0].y;
  });
  expect(Math.max(...heights)).toBe(0);
  expect(session.state.fighters[0].z).toBeCloseTo(-3.5 + 1.4);
});
