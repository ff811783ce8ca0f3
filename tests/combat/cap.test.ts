import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { assistedCap, cappedDamage } from "../../src/combat/cap.ts";
import { newCoreState, primeCore, updateCore } from "../../src/combat/core.ts";
import { fillsCriticalMeter } from "../../src/combat/critical.ts";
import { figuresOf, pressureHistory } from "../../src/combat/figures.ts";
import { heal, landHit, newDefender, raiseBarrier } from "../../src/combat/hit.ts";
import cases from "./cap.cases.json";
import { cardWith } from "./cards.ts";

const CAP = { threshold: 300, window_s: 3, exponent: 0.5, floor: 0.25, shared: true };
const hit = (index, t_s, rawDamage, sourceId = "a") => ({ hitId: `h${index}`, sourceId, t_s, rawDamage });

/** The ledger of `[t_s, rawDamage, sourceId?]` hits. */
function ledgerOf(cap, hits, hp = 1e12) {
  const defender = newDefender(hp, cap);
  hits.forEach((each, index) => landHit(defender, hit(index, ...each)));
  return defender.ledger;
}

describe("worked cases", () => {
  it.each(Object.entries(cases))("%s", (_, { input, ledger }) => {
    const defender = newDefender(input.hp, input.cap);
    for (const each of input.hits) landHit(defender, each);
    const near = (value) => (typeof value === "number" ? expect.closeTo(value, 5) : value);
    expect(defender.ledger).toEqual(
      ledger.map((row) => Object.fromEntries(Object.entries(row).map(([key, value]) => [key, near(value)]))),
    );
  });
});

describe("for any cap and any hits", () => {
  const real = (min, max) => fc.integer({ min: min * 100, max: max * 100 }).map((value) => value / 100);
  const caps = fc.record({
    threshold: real(1, 2000),
    window_s: real(0.1, 30),
    exponent: real(0.05, 0.95),
    floor: real(0.05, 1),
    shared: fc.boolean(),
  });
  const hits = fc
    .array(fc.tuple(real(0, 20), real(1, 2000), fc.constantFrom("a", "b")), {
      minLength: 1,
      maxLength: 200,
      size: "max",
    })
    .map((list) => list.sort((a, b) => a[0] - b[0]));
  const holds = (check) => fc.assert(fc.property(caps, hits, check), { seed: 1, numRuns: 60 });

  it("loses nothing under the threshold", () =>
    holds((cap, list) => {
      const threshold = list.reduce((sum, each) => sum + each[1], 1e-6);
      for (const row of ledgerOf({ ...cap, threshold }, list)) expect(row.appliedDamage).toBe(row.rawDamage);
    }));

  it("keeps at least the floor of every hit, and never more than all", () =>
    holds((cap, list) => {
      for (const row of ledgerOf(cap, list)) {
        expect(row.multiplier).toBeGreaterThanOrEqual(cap.floor - 1e-12);
        expect(row.multiplier).toBeLessThanOrEqual(1);
      }
    }));

  it("applies more of every hit when all are scaled up", () =>
    holds((cap, list) => {
      const scaled = ledgerOf(
        cap,
        list.map(([t, raw, source]) => [t, raw * 1.1, source]),
      );
      ledgerOf(cap, list).forEach((row, index) =>
        expect(scaled[index].appliedDamage).toBeGreaterThan(row.appliedDamage),
      );
    }));

  it("treats one big hit as many at the same moment", () =>
    holds((cap, list) => {
      const many = ledgerOf(
        cap,
        list.map(([, raw]) => [0, raw]),
      );
      const [one] = ledgerOf(cap, [[0, list.reduce((sum, each) => sum + each[1], 0)]]);
      expect(many.reduce((sum, row) => sum + row.appliedDamage, 0)).toBeCloseTo(one.appliedDamage, 6);
    }));

  it("forgets everything after a window of calm", () =>
    holds((cap, list) => {
      const row = ledgerOf(cap, [...list, [list.at(-1)[0] + cap.window_s, cap.threshold]]).at(-1);
      expect(row).toMatchObject({ recentSample: 0, multiplier: 1 });
    }));

  it("samples exactly the earlier hits that are still in the window", () =>
    holds((cap, list) => {
      ledgerOf(cap, list).forEach((row, index) => {
        const counted = list
          .slice(0, index)
          .filter(([t, , source]) => row.t_s < t + cap.window_s - 1e-9 && (cap.shared || source === row.sourceId));
        expect(row.recentSample).toBeCloseTo(
          counted.reduce((sum, each) => sum + each[1], 0),
          7,
        );
      });
    }));

  it("agrees with the curve summed in small steps", () =>
    holds((cap, [[from, raw]]) => {
      const start = from * 100;
      let sum = 0;
      for (let step = 0.5; step < 4000; step++) {
        sum += Math.min(1, Math.max(cap.floor, (cap.threshold / (start + (raw * step) / 4000)) ** cap.exponent));
      }
      expect(cappedDamage(cap, start, raw) / raw).toBeCloseTo(sum / 4000, 3);
    }));
});

describe("the ledger", () => {
  it("gives a hit of 0 the worth of the next point", () => {
    expect(
      ledgerOf(CAP, [
        [0, 1200],
        [1, 0],
      ])[1],
    ).toMatchObject({ multiplier: expect.closeTo(0.5, 12), appliedDamage: 0 });
  });

  it("stops health at 0, keeps the applied damage whole, and drops hits on the dead", () => {
    const ledger = ledgerOf(
      CAP,
      [
        [0, 200],
        [1, 50],
      ],
      150,
    );
    expect(ledger).toEqual([expect.objectContaining({ appliedDamage: 200, healthAfter: 0 })]);
  });

  it("takes any text as an id", () => {
    const defender = newDefender(100, { ...CAP, shared: false });
    for (const id of ["constructor", "__proto__", "__proto__"])
      landHit(defender, { hitId: id, sourceId: id, t_s: 0, rawDamage: 1 });
    expect(defender.ledger.map((row) => [row.recentSample, row.healthAfter])).toEqual([
      [0, 99],
      [0, 98],
    ]);
  });

  it("lets a barrier absorb what the cap lets through", () => {
    const defender = newDefender(1000, CAP);
    raiseBarrier(defender, 500);
    raiseBarrier(defender, 100);
    expect(landHit(defender, hit(0, 0, 1200)).healthAfter).toBeCloseTo(600, 9);
    expect(defender.barrier).toBe(0);
  });

  it("heals the living up to their maximum, and never the dead", () => {
    const [hurt, dead] = [newDefender(90, null), newDefender(0, null)];
    for (const defender of [hurt, dead]) heal(defender, 50, 100);
    expect([hurt.hp, dead.hp]).toEqual([100, 0]);
  });
});

it("makes the hit that fills the meter critical, and carries the rest over", () => {
  const attacker = { card: cardWith({}, { critical: { share: 0.3, factor: 2 } }), criticalMeter: 0 };
  const criticals = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10].filter(() => fillsCriticalMeter(attacker));
  expect(criticals).toEqual([4, 7, 10]);
});

describe("the core", () => {
  const openAt = (rawDamage) => {
    const [defender, state] = [newDefender(1e6, CAP), newCoreState()];
    primeCore(state, landHit(defender, hit(0, 0, rawDamage)));
    return [1, 2.9, 3, 4.9, 5, 9].filter((nowS) => {
      updateCore(state, { factor: 2.5, open_s: 2 }, defender, nowS);
      return state.open;
    });
  };

  it("opens once, when the window drains after passing the threshold", () => expect(openAt(301)).toEqual([3, 4.9]));
  it("stays shut if the threshold was never passed", () => expect(openAt(300)).toEqual([]));
});

describe("figures", () => {
  it("sum up a fight", () => {
    const ledger = ledgerOf(
      CAP,
      [
        [0, 300, "a"],
        [1, 900, "b"],
        [10, 100, "a"],
      ],
      1000 - 1e-9,
    );
    const phases = [1, 0.6, 0.3].map((below_hp) => ({ below_hp }));
    expect(figuresOf(ledger, CAP, 1000, phases)).toEqual({
      rawDamage: 1300,
      appliedDamage: expect.closeTo(1000),
      preventedDamage: expect.closeTo(300),
      appliedShare: expect.closeTo(1000 / 1300),
      timeAboveThresholdS: 3,
      timeToKillS: 10,
      phasesSkipped: 1,
      largestOpeningHit: 300,
      attackers: [
        { sourceId: "a", appliedDamage: 400, share: expect.closeTo(0.4) },
        { sourceId: "b", appliedDamage: expect.closeTo(600), share: expect.closeTo(0.6) },
      ],
    });
  });

  it("hold no NaN for a fight without a hit", () => {
    expect(figuresOf([], CAP, 1000)).toMatchObject({ appliedShare: 1, timeToKillS: null, attackers: [] });
  });

  it("follow the fullest window when each attacker has its own", () => {
    const cap = { ...CAP, shared: false };
    const history = pressureHistory(
      ledgerOf(cap, [
        [0, 200, "a"],
        [1, 150, "b"],
      ]),
      cap,
    );
    expect(history.map(({ t_s, pressure }) => [t_s, pressure])).toEqual([
      [0, 200],
      [1, 200],
      [3, 150],
      [4, 0],
    ]);
  });
});

describe("assists", () => {
  const tuning = { exponent_factor: 0.5, window_factor: 0.5, floor_bonus: 0.25 };
  const none = { gentlerCurve: false, shorterWindow: false, higherFloor: false };

  it.each([
    ["gentlerCurve", { exponent: 0.25 }],
    ["shorterWindow", { window_s: 1.5 }],
    ["higherFloor", { floor: 0.5 }],
  ])("%s changes its own number", (assist, changed) => {
    expect(assistedCap(CAP, { ...none, [assist]: true }, tuning)).toEqual({ ...CAP, ...changed });
  });

  it("stay within a cap's limits", () => {
    const edge = { ...CAP, exponent: 0.05, window_s: 0.1, floor: 1 };
    expect(assistedCap(edge, { gentlerCurve: true, shorterWindow: true, higherFloor: true }, tuning)).toEqual(edge);
  });
});
