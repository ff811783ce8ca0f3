import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createAdventure } from "../../src/game/adventure/adventure.ts";
import { isRegion } from "../../src/game/adventure/region-view.ts";
import { spotsOf } from "../../src/game/adventure/spots.ts";
import { isEngaged } from "../../src/world/fighters/fighters.ts";
import { levelOf } from "../../src/world/level/level.ts";
import { overlapAt } from "../../src/world/level/sweep.ts";
import { distance3 } from "../../src/world/vectors.ts";
import { veteran } from "../../tools/browser/veterans.ts";
import { content } from "../support/content.ts";
import { apart, edited } from "../support/play.ts";
import { begin, heroAt, MORNING, OPTIONS, refusalIn } from "./support.ts";

const STRONG = { level: 140 };
const enemies = (game) =>
  game.adventure.world.state.fighters.filter((each) => each.side === "enemy" && isEngaged(each));
const peaceful = edited((copy) => Object.values(copy.regions).forEach((region) => (region.camps = [])));

describe("a quest", () => {
  test("is taken only at its giver, whom tapping it leads to", () => {
    const game = begin();
    const quest = "jackals_at_the_gate";
    expect(refusalIn(game.order({ type: "accept", quest }))).toMatchObject({ reason: "too_far" });
    game.order({ type: "walk_to_quest", quest });
    expect(game.run(20, () => game.heard("talk", { npc: "elder" }))).toBe(true);
    expect([game.adventure.walk, game.adventure.auto, game.adventure.near.mark]).toEqual([null, false, "offer"]);
    expect(game.order({ type: "accept", quest })).toContainEqual({ type: "quest_accepted", quest });
  });

  test("is fought by auto mode on arrival, and changes its region where the hero stands", () => {
    const quest = "jackals_at_the_gate";
    const game = begin(heroAt(quest, "harbour"));
    const before = game.adventure.world;
    game.order({ type: "walk_to_quest", quest });
    expect(game.run(90, () => game.heard("talk"))).toBe(true);
    const { x, z } = game.me;
    game.order({ type: "hand_in", quest });
    expect([game.adventure.auto, before.stage, game.adventure.world.stage]).toEqual([true, "besieged", "intact"]);
    expect(game.me).toMatchObject({ x, z });
    expect(enemies(game)).toEqual([]);
  });

  test("counts no fall that the hero had no hand in", () => {
    const game = begin(heroAt("hold_the_wall", "old_keep", STRONG), { with: peaceful });
    game.walkTo("set_piece:the_wall");
    game.order({ type: "set_auto", on: false });
    game.run(60, () => game.adventure.world.state.tally.kills > 0);
    expect([game.adventure.world.state.tally.kills, game.heard("gained")]).toEqual([1, false]);
  });
});

describe("auto-walk", () => {
  test.each(Object.keys(content.regions))("reaches every spot of %s, and never enters a solid", (region) => {
    const game = begin(heroAt("homecoming", region, STRONG), { with: peaceful });
    const spots = spotsOf(peaceful, game.adventure.hero, region, MORNING).filter(({ kind }) => kind !== "exit");
    for (const spot of spots) {
      game.order({ type: "walk_to_spot", region, key: spot.key });
      const { me } = game;
      const inSolid = () => overlapAt(levelOf(game.adventure.world), me.x, me.y, me.z, me.body) > me.body.radius_m;
      game.run(90, () => !game.adventure.walk || inSolid());
      expect(distance3(game.me, spot), spot.key).toBeLessThan(content.roaming.reach_m);
    }
  });

  test("crosses regions by open roads only, with the hero's wounds", () => {
    const game = begin(heroAt("raiders", "harbour"), {
      with: edited((copy) =>
        Object.assign(copy, peaceful, { roaming: { ...copy.roaming, rest: { after_s: 5, share_per_s: 0 } } }),
      ),
    });
    game.me.hp = 500;
    expect(refusalIn(game.order({ type: "walk_to_spot", region: "quarry", key: "npc:foreman" }))).toMatchObject({
      reason: "no_way",
    });
    expect(game.walkTo("npc:caravaneer", "oasis")).toBe(true);
    expect([game.adventure.hero.region, game.me.hp, game.heard("talk", { npc: "caravaneer" })]).toEqual([
      "oasis",
      500,
      true,
    ]);
  });

  test("ends when the player takes the stick", () => {
    const game = begin();
    game.order({ type: "walk_to_spot", region: "harbour", key: "npc:captain" });
    game.run(0.05, undefined, { moveX: 1 });
    expect(game.adventure.walk).toBeNull();
  });

  test("a locked exit says once which quest it waits for", () => {
    const game = begin({}, { with: peaceful });
    game.place(content.regions.harbour.exits[0].at);
    game.run(1, undefined, { moveX: 0.01 });
    expect(game.log.filter(({ type }) => type === "refused")).toEqual([
      { type: "refused", refusal: { reason: "locked_way", quest: "iron_for_hind" } },
    ]);
  });
});

describe("a region", () => {
  test("has camps that patrol, and whose fallen come back", () => {
    const game = begin(STRONG);
    const [first] = enemies(game);
    const start = { ...first };
    game.run(2);
    expect(apart(first, start)).toBeGreaterThan(1);
    game.place(first);
    game.order({ type: "set_auto", on: true });
    game.run(20, () => first.hp === 0);
    game.order({ type: "set_auto", on: false });
    game.place(content.regions.harbour.hero_at);
    const left = enemies(game).length;
    game.run(10);
    expect(enemies(game)).toHaveLength(left);
    game.run(20);
    expect(enemies(game)).toHaveLength(3);
  });

  test("opens a chest once, for its keys", () => {
    const game = begin({}, { with: peaceful });
    const [{ id, keys }] = content.regions.harbour.chests;
    game.walkTo(`chest:${id}`);
    expect(game.adventure.hero.purse.keys).toBe(10);
    game.order({ type: "interact" });
    expect([game.order({ type: "interact" }), game.adventure.near, game.adventure.hero.purse.keys]).toEqual([
      [],
      null,
      10 - keys,
    ]);
  });

  test("wakes a fallen hero whole and no poorer", () => {
    const game = begin({ region: "old_keep" });
    const { purse } = game.adventure.hero;
    game.place(enemies(game)[0]);
    expect(game.run(120, () => game.adventure.world.state.status === "lost")).toBe(true);
    game.order({ type: "wake" });
    expect(game.me).toMatchObject({ ...content.regions.old_keep.hero_at, hp: game.me.card.stats.hp_max });
    expect(game.adventure.hero.purse).toEqual(purse);
  });

  test("heals a hero at peace, and then forgets his hits", () => {
    const game = begin();
    game.place(enemies(game)[0]);
    game.run(20, () => game.me.ledger.length > 0);
    game.place(content.regions.harbour.hero_at);
    game.run(30);
    expect(game.me).toMatchObject({ hp: game.me.card.stats.hp_max, ledger: [], seenHits: {} });
  });

  test("has an event's boss only while the event runs, and he pays once", () => {
    const clock = { now: MORNING };
    const game = begin(heroAt("venom", "oasis", STRONG), { clock, with: peaceful });
    const isUp = () => enemies(game).some(({ boss }) => boss);
    expect(game.run(2, isUp)).toBe(false);
    clock.now = { ...MORNING, ms: Date.UTC(2027, 0, 4, 10, 31) };
    expect(game.run(2, isUp)).toBe(true);
    game.run(1);
    game.walkTo("event:ghoul_rises");
    expect(game.run(200, () => game.heard("gained", { from: "event" }))).toBe(true);
    expect(game.run(10, isUp)).toBe(false);
  });

  test.each(["raiders", "the_hawk", "the_caravan"])("lets a hero do %s without rousing an event's boss", (quest) => {
    const clock = { now: { ...MORNING, ms: Date.UTC(2027, 0, 4, 10, 31) } };
    const game = begin(veteran(content, quest, "oasis", "سلمى"), { clock });
    const boss = () => enemies(game).find((each) => each.boss);
    game.order({ type: "walk_to_quest", quest });
    game.run(240, () => boss()?.aiState === "chase" || game.heard("quest_ready"));
    expect(boss().aiState).not.toBe("chase");
    expect(game.heard("quest_ready")).toBe(true);
  });
});

describe("a potion", () => {
  test("heals, then waits; and is not wasted on the healthy", () => {
    const game = begin();
    const drink = () => refusalIn(game.order({ type: "use", item: "small_potion" }))?.reason;
    expect(drink()).toBe("not_needed");
    game.me.hp = 100;
    expect([drink(), drink(), game.adventure.potionWait("small_potion")]).toEqual([undefined, "potion_wait", 1]);
    expect(game.me.hp).toBeCloseTo(100 + 1325 * content.items.small_potion.use.heal_share);
    expect(game.adventure.hero.bag).toEqual([{ item: "small_potion", plus: 0, count: 2 }]);
  });

  test("that changes a stat wears off", () => {
    const item = Object.values(content.items).find(({ use }) => use?.effects.length > 0);
    const game = begin({ bag: [{ item: item.id, plus: 0, count: 1 }] });
    const { stats } = game.me.card;
    game.order({ type: "use", item: item.id });
    game.run(item.use.for_s - 1);
    expect(game.me.card.stats).not.toEqual(stats);
    game.run(2);
    expect(game.me.card.stats).toEqual(stats);
  });
});

describe("a set piece", () => {
  function started(quest, region, id) {
    const game = begin(heroAt(quest, region, STRONG), { with: peaceful });
    game.walkTo(`set_piece:${id}`);
    game.order({ type: "set_auto", on: false });
    expect(game.heard("set_piece", { id, outcome: "started" })).toBe(true);
    return game;
  }

  test.each([
    ["the_caravan", "oasis", "caravan"],
    ["the_rockfall", "quarry", "gully_run"],
  ])("%s is lost by standing still, clears its cast, and can be tried again", (quest, region, id) => {
    const game = started(quest, region, id);
    game.me.safeUntilTick = Infinity;
    if (id === "caravan")
      game.run(30, () => enemies(game).length > 0 || !game.place(game.adventure.world.setPiece.goal));
    if (id === "caravan") game.place(content.regions.oasis.gate.at);
    expect(game.run(200, () => game.heard("set_piece", { outcome: "lost" }))).toBe(true);
    game.run(4);
    const { state, spots } = game.adventure.world;
    expect(new Set(state.fighters.map(({ role }) => role))).toEqual(new Set(["hero", "npc", "structure"]));
    expect(spots.map(({ key }) => key)).toContain(`set_piece:${id}`);
    expect(game.heard("quest_ready")).toBe(false);
  });

  test("wards wait for the hero", () => {
    const game = started("the_caravan", "oasis", "caravan");
    game.place({ x: 8, z: 34 });
    game.run(1);
    const { goal } = game.adventure.world.setPiece;
    game.run(5);
    expect(apart(game.adventure.world.setPiece.goal, goal)).toBeLessThan(0.1);
  });

  test("auto mode is not drawn away from wards who are under attack", () => {
    const game = started("the_captives", "quarry", "captives");
    const isWard = (id) => game.adventure.world.state.fighters.some((each) => each.id === id && each.role === "ward");
    game.run(1);
    const [beetle, jailer] = enemies(game);
    const { x, z } = game.adventure.world.setPiece.goal;
    const { y } = game.place({ x: x - 10, z: z + 4 });
    Object.assign(beetle, { x: x + 2.5, y, z });
    Object.assign(jailer, { x: x - 13, y, z: z + 5 });
    game.run(0.2);
    expect([isWard(beetle.targetId), jailer.targetId]).toEqual([true, game.me.id]);
    game.order({ type: "set_auto", on: true });
    game.run(20, () => beetle.hp <= 0 || jailer.hp <= 0);
    expect([beetle.hp <= 0, jailer.hp > 0]).toEqual([true, true]);
  });

  test("a hold is lost with its ward", () => {
    const game = started("watering_time", "oasis", "the_spring");
    game.place(content.regions.oasis.hero_at);
    expect(game.run(80, () => game.heard("set_piece", { outcome: "lost" }))).toBe(true);
  });
});

describe("a boss's gate", () => {
  function entered(quest, region, cursed = false) {
    const game = begin(heroAt(quest, region, STRONG), { with: peaceful });
    expect(refusalIn(game.order({ type: "enter_gate", cursed }))).toMatchObject({ reason: "too_far" });
    game.walkTo(`gate:${region}`);
    game.order({ type: "enter_gate", cursed });
    return game;
  }

  test.each([
    ["scorpion_queen", "oasis", false, "base"],
    ["scorpion_queen", "oasis", true, "cursed_ground"],
    ["the_marid", "quarry", false, "ruined_keep"],
    ["the_ash_king", "old_keep", false, "under_siege"],
    ["homecoming", "oasis", false, "liberation"],
  ])("during %s in %s (cursed: %s) locks %s", (quest, region, cursed, bundle) => {
    expect(entered(quest, region, cursed).adventure.world.setup.bundle.id).toBe(bundle);
  });

  test("takes one key; a reload is a free retry of the same fight; a win pays once", () => {
    const game = entered("scorpion_queen", "oasis");
    const { seed } = game.adventure.world.setup;
    const reloaded = createAdventure(peaceful, game.heroStore, OPTIONS);
    expect([reloaded.world.setup.seed, reloaded.hero.entry.retries, reloaded.hero.purse.keys]).toEqual([seed, 1, 9]);
    game.order({ type: "set_auto", on: true });
    expect(game.run(200, () => game.heard("quest_ready"))).toBe(true);
    expect(refusalIn(game.order({ type: "retry" }))).toMatchObject({ reason: "no_entry" });
    game.order({ type: "leave_fight" });
    expect(isRegion(game.adventure.world) && apart(game.me, content.regions.oasis.gate.at)).toBeLessThan(7);
  });
});

test("any orders and commands leave the hero on the land, alive or able to wake", () => {
  const spots = Object.keys(content.regions).flatMap((region) =>
    spotsOf(content, begin().adventure.hero, region, MORNING).map(({ key }) => ({ type: "walk_to_spot", region, key })),
  );
  const order = fc.constantFrom(
    ...spots,
    ...["interact", "stop", "retry", "leave_fight", "wake", "leave_entry"].map((type) => ({ type })),
    { type: "enter_gate", cursed: true },
    { type: "set_auto", on: true },
    { type: "use", item: "constructor" },
    { type: "walk_to_quest", quest: "constructor" },
    { type: "walk_to_spot", region: "nowhere", key: "" },
    { type: "unequip", slot: "weapon" },
  );
  const axis = fc.constantFrom(-1, 0, 0, 0, 1);
  const turn = fc.record({
    order,
    seconds: fc.nat(6),
    command: fc.record({ moveX: axis, moveZ: axis, jump: fc.boolean() }),
  });
  fc.assert(
    fc.property(
      fc.constantFrom(...Object.keys(content.regions)),
      fc.array(turn, { minLength: 8, maxLength: 12 }),
      (region, turns) => {
        const game = begin(heroAt("the_ash_king", region));
        for (const each of turns) {
          game.order(each.order);
          game.run(each.seconds, undefined, each.command);
          const { x, z, hp, card } = game.me;
          expect(Math.max(Math.abs(x), Math.abs(z))).toBeLessThan(game.adventure.world.setup.level.half_size_m);
          expect(hp >= 0 && hp <= card.stats.hp_max).toBe(true);
        }
      },
    ),
    { seed: 6, numRuns: 10 },
  );
});
