import { describe, expect, it } from "vitest";
import { upgrade } from "../../src/data/schemas/mode.ts";
import { benchSession } from "../../src/game/bench.ts";
import { reportOf } from "../../src/game/report.ts";
import { goalOf } from "../../src/world/rulesets/goal.ts";
import { content } from "../support/content.ts";
import { at, enemiesOf, ofType, run, runToEnd, staged } from "../support/play.ts";
import { archer, first, HERO, post, swordsman, TEXT } from "./cast.ts";

const MASH = { strike: true };
const FRAIL = post("frail", { hp_max: 1 });
const fight = (cards, encounter, more = {}) => staged({ hero: HERO, cards, encounter, ...more });
const living = (session) => enemiesOf(session).filter(({ hp }) => hp > 0);
const dealt = (events) =>
  ofType(events, "hit")
    .filter(({ attacker }) => attacker.role === "hero")
    .map(({ row }) => row.appliedDamage);

describe("waves", () => {
  it("come when the last is down or their time is up, and the win waits for them all", () => {
    const waves = [{ after_s: 5, enemies: [at("frail", 0, -2)] }, { enemies: [at("frail", 0, -2, { count: 2 })] }];
    const session = fight([FRAIL], { enemies: [at("frail", 1, -2)], waves });
    run(session, 299);
    expect(goalOf(session)).toMatchObject({ wave: 1, waves: 3, enemiesLeft: 1 });
    run(session, 300);
    expect(goalOf(session)).toMatchObject({ wave: 2, enemiesLeft: 2 });
    runToEnd(session, MASH, 60);
    expect(reportOf(session)).toMatchObject({ won: true, kills: 4, wave: 3 });
    run(session, 200);
    expect(session.state.fighters).toHaveLength(1);
  });

  it("keep a boss fight open until its boss has come and fallen", () => {
    const cards = [FRAIL, post(), post("chief", { hp_max: 1 }, { tags: ["boss"] })];
    const waves = [{ enemies: [at("chief", 0, -2), at("post", 8, 8)] }];
    const session = fight(cards, { enemies: [at("frail", 0, -2)], waves }, { config: { objective: "kill_boss" } });
    runToEnd(session, MASH, 60);
    expect(reportOf(session)).toMatchObject({ won: true, kills: 2 });
  });

  it("earn a star for the win and for each goal met, and only one with auto mode", () => {
    const stars = [
      { kind: "time", within_s: 1 },
      { kind: "health", share: 0.5 },
    ];
    const starsAfter = (waitSteps, auto) => {
      const session = fight([FRAIL], { enemies: [at("frail", 0, -2)], stars });
      if (auto) session.stepAuto();
      run(session, waitSteps);
      runToEnd(session, MASH);
      return reportOf(session).stars;
    };
    expect([starsAfter(0), starsAfter(90), starsAfter(0, true)]).toEqual([3, 2, 1]);
  });
});

describe("a swarm", () => {
  const bugs = post(
    "bug",
    { hp_max: 1, range_m: 2 },
    { body: { speed_mps: 3 }, swarm: { N0: 1, lambda: 1, M: 3, total: 6 } },
  );

  it("arrives by lambda, fields M at most, and ends at its total", () => {
    const session = fight([bugs], { enemies: [at("bug", 0, -2)] });
    const counts = Array.from({ length: 6 }, () => run(session, 59) && living(session).length);
    expect(counts).toEqual([1, 2, 3, 3, 3, 3]);
    runToEnd(session, MASH, 60);
    expect(reportOf(session)).toMatchObject({ won: true, kills: 6 });
  });

  it("fields more after a time gate raises M", () => {
    const environment = {
      time_gates: [{ t: 8, apply: [{ target: "all_enemies", affects: "swarm.M", op: "add", value: 2 }] }],
    };
    const session = fight([bugs], { enemies: [at("bug", 0, -2)] }, { config: { environment } });
    expect(ofType(run(session, 485), "time_gate")).toEqual([{ type: "time_gate", index: 0 }]);
    expect(living(session)).toHaveLength(5);
  });
});

describe("the environment", () => {
  const within = (environment) => fight([post()], { enemies: [at("post", 0, -2)] }, { config: { environment } });

  it("wears its side down for its time, as hits with ids of their own", () => {
    const session = within({ global_dot: { type: "percent", dps: 0.01, start_s: 1, duration_s: 3, target: "player" } });
    const rows = ofType(run(session, 400), "dot").map(({ row }) => row);
    expect(session.state.fighters.map(({ hp }) => hp)).toEqual([9700, 1e6]);
    expect(new Set(rows.map(({ hitId }) => hitId)).size).toBe(6);
    expect(reportOf(session)).toMatchObject({ hitsTaken: 0, takenFrom: [{ amount: 300 }] });
  });

  it("changes stats from a time gate on", () => {
    const session = within({ time_gates: [{ t: 1, apply: [{ target: "all_enemies", op: "mitigate", value: 0.5 }] }] });
    expect([...dealt(run(session, 90, first(MASH))), ...dealt(run(session, 20, first(MASH)))]).toEqual([100, 50]);
  });

  it("changes those who stand in the zone", () => {
    const session = within({
      zone: { radius_m: 1, penalty: { target: "player", affects: "stats.atk", op: "mul", value: 0.25 } },
    });
    const inside = dealt(run(session, 60, first(MASH)));
    run(session, 18, { moveX: 1 });
    expect([...inside, ...dealt(run(session, 20, first(MASH)))]).toEqual([25, 100]);
  });
});

describe("the endless challenge", () => {
  const UPGRADES = {
    edge: { effects: [{ affects: "stats.atk", op: "mul", value: 2 }] },
    haste: { cooldown_factor: 0.5, max_taken: 1 },
    salve: { heal_share: 0.25 },
    boots: { speed_factor: 1.5 },
  };

  function endless(seed = 1) {
    const rules = {
      entrances: [
        { x: 0, z: -2 },
        { x: 1, z: -1.5 },
      ],
      pool: [
        { card: "frail", cost: 1 },
        { card: "big", cost: 2, from_wave: 2 },
      ],
      budget: { first: 2, per_wave: 1, max: 6 },
      bosses: ["chief"],
      boss_every: 3,
    };
    const cards = [FRAIL, post("big", { hp_max: 2 }), post("chief", { hp_max: 3 }, { tags: ["boss"] })];
    const upgrades = Object.entries(UPGRADES).map(([id, more]) => [
      id,
      upgrade.parse({ id, name: TEXT, summary: TEXT, icon: "zap", ...more }),
    ]);
    return fight(cards, { endless: rules }, { seed, edit: (copy) => (copy.upgrades = Object.fromEntries(upgrades)) });
  }

  function story(seed, strikeEvery) {
    const session = endless(seed);
    const told = [];
    while (session.state.wave < 7 && session.state.tick < 20000) {
      for (const event of run(session, 1, { strike: session.state.tick % strikeEvery === 0, choice: 0 })) {
        if (event.type === "spawn") told.push(`${session.state.wave} ${event.fighter.card.id}`);
        if (event.type === "offer") told.push(session.state.offer.join());
      }
    }
    return told;
  }

  it("waits between waves for one of three upgrades, which then holds", () => {
    const session = endless();
    run(session, 900, MASH);
    expect(session.state).toMatchObject({ wave: 1, status: "running" });
    expect(new Set(session.state.offer).size).toBe(3);
    expect(ofType(run(session, 1, { choice: 7 }), "upgrade")).toEqual([]);
    session.state.offer[0] = "edge";
    run(session, 130, first({ choice: 0 }));
    expect(goalOf(session)).toMatchObject({ kind: "endless", wave: 2, waves: null });
    expect(dealt(run(session, 15, first(MASH)))[0]).toBe(200);
  });

  it("offers pure healing only to a hurt hero, and leaves the rest of the offer as it is", () => {
    const offerAt = (seed, lost) => {
      const session = endless(seed);
      session.state.fighters[0].hp -= lost;
      run(session, 900, MASH);
      return session.state.offer;
    };
    const offers = [1, 2, 3, 4, 5, 6].map((seed) => ({ hurt: offerAt(seed, 100), whole: offerAt(seed, 0) }));
    expect(offers.some(({ hurt }) => hurt.includes("salve"))).toBe(true);
    for (const { hurt, whole } of offers) {
      expect([...whole].sort()).toEqual(["boots", "edge", "haste"]);
      expect(whole).toEqual(hurt.map((id, slot) => (id === "salve" ? whole[slot] : id)));
    }
  });

  it("gives one seed the same waves and offers however it is played, with a boss in turn", () => {
    expect(story(5, 1)).toEqual(story(5, 47));
    expect(story(5, 1)).not.toEqual(story(6, 1));
    expect(story(5, 1).filter((line) => line.endsWith("chief"))).toEqual(["3 chief", "6 chief"]);
  });
});

describe("a bundle's rule", () => {
  it("curses the floor from the walls while a role lives", () => {
    const rule = {
      kind: "cursed_floor",
      role: "shaman",
      first_s: 1,
      spread_s: 5,
      ebb_s: 2,
      depth_share: 0.5,
      hp_share_per_s: 0.01,
    };
    const bundle = { rules: [rule], roster: [{ role: "shaman", side: "enemy", ...at("frail", 0, -2) }] };
    const session = fight([post(), FRAIL], { enemies: [at("post", 8, 8)] }, { bundle });
    expect(ofType(run(session, 600), "dot")).toEqual([]);
    expect(session.state.curseM).toBe(5.25);
    const onCurse = ofType(
      [...run(session, 80, { moveX: -1 }), ...run(session, 60), ...run(session, 80, { moveX: 1 })],
      "dot",
    );
    expect(onCurse.map(({ fighter, row }) => [fighter.role, row.appliedDamage])).toEqual(Array(3).fill(["hero", 50]));
    run(session, 150, first(MASH));
    expect(session.state.curseM).toBe(0);
  });

  it("lets archers shoot only what braziers light, and a strike puts one out or lights it", () => {
    const rule = {
      kind: "braziers",
      role: "archer",
      braziers: [{ at: { x: 0, z: -1.5 }, lit: true }],
      light_m: 4,
      reach_m: 2,
      mana_refill_factor: 2,
    };
    const bundle = { rules: [rule], roster: [{ role: "archer", side: "enemy", ...at("archer", 0, -9) }] };
    const session = fight([post(), archer()], { enemies: [at("post", 8, 8)] }, { bundle });
    const shotsAfterAStrike = () => {
      run(session, 30, first(MASH));
      return ofType(run(session, 400), "mark").filter(({ attack }) => attack.shape.kind === "bolt").length;
    };
    expect([shotsAfterAStrike(), session.state.braziers[0].lit]).toEqual([0, false]);
    expect(shotsAfterAStrike()).toBeGreaterThan(1);
  });

  it("brings allies who fill the boss's window with the hero", () => {
    const boss = post("boss", {}, { tags: ["boss"], cap: { threshold: 100, window_s: 5, exponent: 0.7, floor: 0.25 } });
    const bundle = { roster: [{ role: "guard", side: "player", ...at("guard", 1.5, -2) }] };
    const session = fight([boss, swordsman("guard")], { enemies: [at("boss", 0, -2)] }, { bundle });
    run(session, 60);
    const [hit] = ofType(run(session, 10, first(MASH)), "hit");
    expect(hit).toMatchObject({ capped: true, row: { recentSample: expect.closeTo(100) } });
  });
});

it("the bench fields as many fighters as asked, who stay and fight", () => {
  const session = benchSession(content, 200);
  const events = run(session, 480);
  expect(session.state.fighters.filter(({ hp, structure }) => hp > 0 && !structure)).toHaveLength(200);
  expect(ofType(events, "move").length).toBeGreaterThan(20);
});
