import { readFileSync } from "node:fs";
import { beforeAll, describe, expect, it } from "vitest";
import { balanceRooms, balanceTable, playByBot } from "../../src/balance/balance.ts";
import { reportOf } from "../../src/game/report.ts";
import { createSession } from "../../src/game/session.ts";
import { botCommand } from "../../src/world/ai/bot/bot.ts";
import { guideFor } from "../../src/world/ai/guide.ts";
import { byDistance, opponentsOf } from "../../src/world/fighters/fighters.ts";
import { direction, distance } from "../../src/world/vectors.ts";
import { isWithin } from "../support/geometry.ts";
import { content } from "../support/content.ts";
import { edited, ofType, open, run, runToEnd } from "../support/play.ts";

const ROOMS = balanceRooms(content);
const CHALLENGES = content.modes[content.game.modes.siege].encounters;
const objectiveOf = (encounter) => content.configs[content.encounters[encounter].config].objective;
const BOSS_FIGHTS = CHALLENGES.filter((encounter) => objectiveOf(encounter) === "kill_boss");
const roomOf = (encounter, bundle = "base") => balanceRooms(content, { encounter, bundle })[0];
const MASH = { strike: true };

describe("the bot on normal", () => {
  let rows;
  beforeAll(() => {
    rows = ROOMS.map((room) => playByBot(content, room));
  }, 600_000);

  it("has the committed results (renew them with `npm run balance`)", () => {
    const committed = readFileSync(new URL("../../docs/content/balance-results.txt", import.meta.url), "utf8");
    expect(balanceTable(rows, "en")).toBe(committed);
  });

  it("wins every encounter in every bundle, and holds the endless challenge", () => {
    const [endless, ...others] = rows.filter(({ outcome }) => outcome !== "won");
    expect(others).toEqual([]);
    expect(endless).toMatchObject({ room: { mode: content.game.modes.endless }, outcome: "held" });
  });

  it("gets past the endless challenge's second boss on every seed tried, and on one of them within 300 s", () => {
    const room = roomOf("endless");
    const secondBoss = 2 * content.encounters[room.encounter].endless.boss_every;
    const times = [1, 2, 3, 4].map((seed) => {
      const session = createSession(content, { ...room, seed });
      const { state } = session;
      const isPast = () => reportOf(session).wave > secondBoss;
      while (state.status === "running" && state.tick < 600 * 60 && (state.tick % 60 > 0 || !isPast()))
        session.step(botCommand(session));
      expect([seed, state.status, isPast()]).toEqual([seed, "running", true]);
      return state.tick / 60;
    });
    expect(Math.min(...times)).toBeLessThanOrEqual(300);
  }, 600_000);

  it.each(CHALLENGES)("takes 45 to 150 s over %s, and meets its star goals without a bundle", (encounter) => {
    const fights = rows.filter(({ room }) => room.encounter === encounter);
    expect(fights.filter(({ timeS }) => timeS < 45 || timeS > 150)).toEqual([]);
    const { timeS, hpShare, kills } = fights.find(({ room }) => room.bundle === "base");
    const { stars } = content.encounters[encounter];
    expect(stars).toHaveLength(2);
    const missed = stars.filter(
      ({ within_s = Infinity, share = 0, count = 0 }) => timeS > within_s || hpShare < share || kills < count,
    );
    expect(missed).toEqual([]);
  });

  it("still opens Kern's core with the guards in its window", () => {
    const { cap } = rows.find(({ room }) => room.encounter === "kern" && room.bundle === "liberation");
    expect(cap.attackers).toHaveLength(3);
    expect(cap.coresOpened).toBeGreaterThan(8);
  });
});

describe("on easy", () => {
  /** Follows the guide or runs at the nearest enemy, strikes when he is in reach, and presses his skills in turn. He never dodges. */
  function chase(world) {
    const { fighters, tick } = world.state;
    const [hero] = fighters;
    const [enemy = hero] = byDistance(opponentsOf({ fighters }, hero.side), hero);
    const guide = guideFor(world, hero);
    const { x, z } = direction(hero, guide?.route[0] ?? enemy);
    const isNear = (place) => distance(hero, place) <= hero.card.stats.range_m;
    const strike = guide ? guide.breakId !== null && isNear(guide.route.at(-1)) : isNear(enemy);
    return { moveX: x, moveZ: z, strike, skill: strike && tick % 30 === 0 ? (tick / 30) % 4 : null };
  }
  const played = (encounter, difficulty) => {
    const session = createSession(content, { ...roomOf(encounter), difficulty });
    runToEnd(session, chase);
    return session.state.status;
  };

  it.each(["kern", ...CHALLENGES])("a hero who chases, strikes and uses skills wins %s", (encounter) =>
    expect(played(encounter, "easy")).toBe("won"),
  );

  it("he loses the duel on normal", () => expect(played("kern", "normal")).toBe("lost"));
});

describe.each(BOSS_FIGHTS)("the boss of %s", (encounter) => {
  const armed = (attack, edit = () => {}) =>
    edited((copy) => {
      copy.gear.silver_sword.effects.find(({ affects }) => affects === "stats.atk").value = attack;
      edit(copy);
    });
  const expectFalling = (times) => times.slice(1).forEach((time, index) => expect(time).toBeLessThan(times[index]));

  it.each(Object.keys(content.bundles))("fells a hero who stands and mashes in %s", (bundle) => {
    const session = createSession(content, roomOf(encounter, bundle));
    runToEnd(session, MASH);
    expect(session.state.status).toBe("lost");
  });

  it("fells the hero in four to six blows", () => {
    const session = createSession(content, roomOf(encounter));
    const blows = ofType(runToEnd(session, {}), "hit").filter(({ victim }) => victim.role === "hero").length;
    expect(blows).toBeGreaterThanOrEqual(4);
    expect(blows).toBeLessThanOrEqual(6);
  });

  it("falls sooner to each stronger weapon in the bot's hands", () => {
    const rows = [200, 600, 1400, 3000].map((attack) => playByBot(armed(attack), roomOf(encounter)));
    expect(rows.map(({ outcome }) => outcome)).toEqual(rows.map(() => "won"));
    expectFalling(rows.map(({ timeS }) => timeS));
  });

  it("falls sooner to each slightly stronger weapon that stays deep in its cap", () => {
    const [{ card }] = content.encounters[encounter].enemies;
    const standStill = (copy) => {
      Object.assign(copy.encounters[encounter], { level: "keep", hero_at: { x: 0, z: 9.5 } });
      copy.encounters[encounter].enemies[0].at = { x: 0, z: 7 };
      Object.assign(copy.cards[card], { moves: [], phases: [], guard: undefined });
      copy.cards[card].body.speed_mps = 0;
      copy.bundles.base.pacing.opening_calm_s = 1e6;
    };
    const times = [2000, 2300, 2600, 3000, 3500].map((attack) => {
      const session = createSession(armed(attack, standStill), roomOf(encounter));
      const hits = ofType(runToEnd(session, MASH), "hit");
      expect(session.state.status).toBe("won");
      expect(hits.at(-1).capped).toBe(true);
      return session.state.tick;
    });
    expectFalling(times);
  });
});

describe.each(["swordsman", "shield_bearer", "archer", "shaman", "hunter_arcanist_t2p"])("the scale of %s", (card) => {
  const alone = (edit = () => {}) =>
    open("duel", {
      with: edited((copy) => {
        copy.configs.duel.objective = "clear_all";
        copy.encounters.kern.enemies = [{ card, count: 1, at: { x: 0, z: 2.5 } }];
        edit(copy);
      }),
    });

  it("falls in three to six unguarded strikes", () => {
    const session = alone((copy) => {
      copy.cards.tavi.kit.skills = [];
      copy.cards[card].guard = undefined;
      copy.bundles.base.pacing.opening_calm_s = 1e6;
    });
    const strikes = ofType(runToEnd(session, botCommand), "hit").length;
    expect(strikes).toBeGreaterThanOrEqual(3);
    expect(strikes).toBeLessThanOrEqual(6);
  });

  it("fells the hero in eight to twelve", () => {
    const blows = ofType(runToEnd(alone(), {}), "hit").length;
    expect(blows).toBeGreaterThanOrEqual(8);
    expect(blows).toBeLessThanOrEqual(12);
  });
});

it("puts no obstacle on another, on a spawn, on a brazier or before a breach", () => {
  const clashes = ROOMS.flatMap((room) => {
    const { setup, state } = createSession(content, room);
    const { level, encounter, bundle, breaches } = setup;
    const obstacles = level.props;
    const spawns = [
      ...encounter.enemies,
      ...encounter.allies,
      ...encounter.waves.flatMap(({ enemies }) => enemies),
      ...bundle.roster,
    ];
    const places = [
      encounter.hero_at,
      ...spawns.flatMap(({ at, patrol = [] }) => (at ? [at, ...patrol] : [])),
      ...(encounter.endless?.entrances ?? []),
      ...state.braziers,
      ...breaches,
    ];
    const touch = (a, b) => isWithin({ ...a, width_m: a.width_m + b.width_m, depth_m: a.depth_m + b.depth_m }, b.at, 0);
    return obstacles
      .filter(
        (box) =>
          places.some((at) => isWithin(box, at, 0.5)) || obstacles.some((other) => other !== box && touch(box, other)),
      )
      .map(({ kind, at }) => `${room.encounter} in ${room.bundle}: ${kind} at ${at.x}, ${at.z}`);
  });
  expect(clashes).toEqual([]);
});

it.each([
  ["ruined_keep", "flanker"],
  ["night_watch", "archer"],
])("%s lets one %s attack first, and teaches once", (bundle, role) => {
  const session = open("duel", { bundle });
  const opening = run(session, content.bundles[bundle].pacing.opening_calm_s * 60 - 1);
  const movers = new Set(ofType(opening, "move").map(({ fighter }) => fighter));
  expect([...movers].map((fighter) => fighter.role)).toEqual([role]);
  expect(ofType([...opening, ...run(session, 1500, botCommand)], "lesson")).toHaveLength(1);
});

it("lets the chieftain stamp at one who stays behind him", () => {
  const session = createSession(content, roomOf("gate_breaker"));
  const [hero, chieftain] = session.state.fighters;
  const stayBehind = () => {
    Object.assign(hero, { x: chieftain.x - chieftain.faceX * 3, z: chieftain.z - chieftain.faceZ * 3 });
    return {};
  };
  const moves = ofType(run(session, 300, stayBehind), "move");
  expect(moves.map(({ action }) => action.move.id)).toEqual(["quake"]);
});

it("clears the courtyard by bot with nine strikes", () => {
  const session = open("courtyard");
  const events = run(session, 900, botCommand);
  expect(session.state.gateLit).toBe(true);
  expect(ofType(events, "move")).toHaveLength(9);
});
