import { describe, expect, it } from "vitest";
import { heldOf } from "../../src/progress/hero/bag.ts";
import { adventurerCard } from "../../src/progress/hero/card.ts";
import { hero as heroSchema, regionIdOf } from "../../src/progress/hero/hero.ts";
import { expToNext, freePoints, rankOf, suggestedPoints } from "../../src/progress/hero/levels.ts";
import { gateContext, questStatus, stageOf } from "../../src/progress/hero/quests.ts";
import { buildUp, isImprovement } from "../../src/progress/hero/sheet.ts";
import { content } from "../support/content.ts";
import { edited } from "../support/play.ts";
import { heroWith, later, MINUTE, MONDAY, playing, stack } from "./adventurer.ts";

const statsOf = (more) => adventurerCard(content, heroWith(more)).stats;
const points = (more) => ({ ...heroWith().points, ...more });
const purse = (more) => ({ ...heroWith().purse, ...more });
const withExp = (exp) =>
  edited((copy) => (copy.loot.jackal = { id: "jackal", exp, gold: { min: 0, max: 0 }, drops: [] }));
const oneSlot = edited((copy) => (copy.adventure.bag.slots = 1));

describe("a hero", () => {
  it("starts with the figures and the purse of the tables", () => {
    const near = (value) => expect.closeTo(value, 9);
    expect(statsOf({ worn: {} })).toMatchObject({
      atk: 40,
      def: 20,
      hp_max: 1325,
      aim: near(0.615),
      eva: near(0.21),
      rate: near(0.28),
    });
    expect(heroWith().purse).toEqual({ gold: 2500, mana_stones: 500, jewels: 100, keys: 10 });
    expect(adventurerCard(content, heroWith()).kit.skills).toEqual(["whirlwind"]);
  });

  it("gains several levels at once, each with its gift, and keeps the EXP left over", () => {
    const player = playing({}, withExp(100 + 164 + 7));
    const news = player.does("kill", { card: "jackal" });
    expect(player.hero).toMatchObject({
      level: 3,
      exp: 7,
      purse: { gold: 4500, mana_stones: 700, jewels: 140, keys: 12 },
    });
    expect(freePoints(content, player.hero)).toBe(6);
    expect(news).toContainEqual({ type: "skill_learned", skill: "dash" });
  });

  it("stops at level 140, in rank SS", () => {
    const player = playing({ worn: {} }, withExp(1e9));
    player.does("kill", { card: "jackal" });
    expect(player.hero).toMatchObject({ level: 140, exp: 0, purse: { gold: 141_500, keys: 149 } });
    expect([expToNext(content, 139), expToNext(content, 140)]).toEqual([84_556, null]);
    expect([1, 5, 6, 140].map((level) => rankOf(content, level))).toEqual(["E", "E", "D", "SS"]);
    expect(player.refuses("spend_points", { points: { strength: 418 } })).toBe("too_few_points");
    player.does("spend_points", { points: { strength: 417 } });
    expect(adventurerCard(content, player.hero).stats).toMatchObject({ atk: 2264, def: 298, hp_max: 17_310 });
  });

  it("is held to the caps after gear", () => {
    const wearing = (item) => ({
      level: 140,
      worn: { ...heroWith().worn, charm: { item, plus: 0 } },
      points: points({ agility: 417 }),
    });
    expect(statsOf(wearing("blue_bead"))).toMatchObject({ eva: 0.6, rate: 2.5 });
    expect(statsOf(wearing("falcon_charm")).aim).toBe(0.95);
  });

  it("is offered a spread of all his points, and can take them back for gold", () => {
    const player = playing({ level: 11 });
    const spread = suggestedPoints(content, player.hero);
    expect(spread).toEqual({ strength: 14, vitality: 6, agility: 6, intelligence: 2, luck: 2 });
    player.does("spend_points", { points: spread });
    player.does("reset_points");
    expect([freePoints(content, player.hero), player.hero.purse.gold]).toEqual([30, 2500 - 11 * 200]);
  });

  it("has a sheet whose parts end in the card that he fights with", () => {
    const hero = heroWith({ level: 20, points: points({ luck: 9 }), worn: { body: { item: "mason_mail", plus: 3 } } });
    const steps = buildUp(content, hero);
    expect(steps.map(({ card }) => card.stats.hp_max)).toEqual([900, 1140, 2940, 2940, 2940, 2940, 2940 + 311]);
    expect(steps.at(-1).card.stats).toEqual(adventurerCard(content, hero).stats);
    expect(["ash_plate", "padded_vest", "hide"].map((item) => isImprovement(content, hero, { item, plus: 0 }))).toEqual(
      [true, false, false],
    );
  });

  it("who names what the content has lost opens whole, plays on and keeps it", () => {
    const lost = {
      region: "atlantis",
      bag: [stack("gone", 3), stack("constructor")],
      worn: { head: { item: "gone_hat", plus: 2 } },
      active: [{ quest: "gone_quest", counts: { "kill:gone": 2 } }],
      done: { older_quest: 5 },
      outfit: "gone_look",
      outfits: ["gone_look"],
      skills: ["gone_skill"],
      skillRanks: { gone_skill: 4 },
    };
    const player = playing(lost, oneSlot);
    expect(heroSchema.parse(player.hero)).toEqual(player.hero);
    expect(regionIdOf(content, player.hero)).toBe(content.adventure.start.region);
    expect(adventurerCard(content, player.hero)).toMatchObject({
      stats: { hp_max: 1325 },
      kit: { skills: ["whirlwind"] },
    });
    player.does("buy", { npc: "merchant", item: "hide", count: 1 });
    player.does("sort");
    expect(player.refuses("sell", { npc: "merchant", item: "gone", count: 1 })).toBe("unknown");
    expect(player.hero).toMatchObject({ ...lost, bag: [stack("hide"), stack("constructor"), stack("gone", 3)] });
  });
});

describe("skills", () => {
  const card = (more) => adventurerCard(content, heroWith(more));
  const healing = (one) => one.abilities.find(({ id }) => id === "heal").effects[0].value;
  const move = (one, name) => one.moves.find(({ id }) => id === name);

  it("heal and shield in step with health", () => {
    expect([healing(card()), move(card(), "barrier").barrier]).toEqual([66, 309]);
    expect(healing(card({ level: 56 }))).toBe(300);
  });

  it("are raised with mana stones, as the level allows", () => {
    const player = playing();
    expect(player.refuses("raise_skill", { skill: "bolt" })).toBe("level_too_low");
    player.does("raise_skill", { skill: "whirlwind" });
    expect(player.hero.purse.mana_stones).toBe(350);
    expect(move(card(player.hero), "whirlwind").factor).toBeCloseTo(1.5 * 1.08);
    expect(player.refuses("raise_skill", { skill: "whirlwind" })).toBe("level_too_low");
  });

  it("fill four slots, and five at a VIP rank", () => {
    const skills = ["war_cry", "bolt", "barrier", "heal", "dash"];
    expect(playing({ level: 20 }).refuses("set_skills", { skills })).toBe("too_many_skills");
    expect(card({ level: 20, skills: ["bolt"] }).kit.skills).toEqual(["bolt", "whirlwind", "dash", "heal"]);
    expect(card({ level: 20, skills, vipPoints: 700 }).kit.skills).toEqual(skills);
  });
});

describe("items", () => {
  it("that a full bag cannot hold wait, count for quests, and move in later", () => {
    const player = playing({ active: [{ quest: "iron_for_hind", counts: {} }] }, oneSlot);
    expect(player.refuses("buy", { npc: "merchant", item: "hide", count: 1 })).toBe("bag_full");
    expect(player.refuses("unequip", { slot: "weapon" })).toBe("bag_full");
    expect(player.does("find", { item: "scrap_iron" })).toContainEqual({
      type: "overflowed",
      item: "scrap_iron",
      count: 1,
    });
    while (!player.refuses("find", { item: "scrap_iron" })) player.does("find", { item: "scrap_iron" });
    player.does("hand_in", { quest: "iron_for_hind" });
    expect(player.hero.waiting).toEqual([stack("reed_spear"), stack("padded_vest")]);
    player.does("sell", { npc: "merchant", item: "small_potion", count: 3 });
    expect(player.hero).toMatchObject({ bag: [stack("reed_spear")], waiting: [stack("padded_vest")] });
  });

  it("are bought back for what they brought, upgrades and all", () => {
    const player = playing({ bag: [stack("hunter_bow", 1, 2)] });
    const deal = { npc: "merchant", item: "hunter_bow", plus: 2, count: 1 };
    player.does("sell", deal);
    expect(player.hero.purse.gold).toBe(2500 + Math.floor(content.items.hunter_bow.price * 0.25 * 1.1));
    player.does("buy_back", deal);
    expect(player.hero).toMatchObject({ bag: [stack("hunter_bow", 1, 2)], purse: { gold: 2500 }, sold: [] });
    expect(player.refuses("buy_back", deal)).toBe("not_for_sale");
  });

  it("cannot be sold while a quest needs them", () => {
    const player = playing({ bag: [stack("scrap_iron", 4)], active: [{ quest: "iron_for_hind", counts: {} }] });
    expect(player.refuses("sell", { npc: "merchant", item: "scrap_iron", count: 2 })).toBe("needed_for_quest");
    player.does("sell", { npc: "merchant", item: "scrap_iron", count: 1 });
    expect(heldOf(player.hero, "scrap_iron")).toBe(3);
  });

  it("are upgraded at a forge for gold, mana stones and their material", () => {
    const player = playing({ bag: [stack("hide")] });
    expect(player.refuses("upgrade", { npc: "merchant", item: "worn_sword" })).toBe("not_offered_here");
    player.does("upgrade", { npc: "smith", item: "worn_sword" });
    expect(player.hero).toMatchObject({ bag: [], purse: { gold: 2500 - 63, mana_stones: 460 } });
    expect(adventurerCard(content, player.hero).stats.atk).toBe(82);
    expect(player.refuses("upgrade", { npc: "smith", item: "worn_sword", plus: 1 })).toBe("too_few_items");
  });

  it("show on the hero, under his outfit", () => {
    const player = playing({ bag: [stack("padded_vest"), stack("dawn_blade")] });
    expect(player.refuses("equip", { item: "dawn_blade" })).toBe("level_too_low");
    player.does("equip", { item: "padded_vest" });
    const seen = () =>
      adventurerCard(content, player.hero).body.attire.map(({ piece, colour }) => `${piece} ${colour}`);
    expect(seen()).toEqual(["sword #9a9488", "vest #c8a56a"]);
    player.does("buy_outfit", { npc: "tailor", outfit: "pearl_diver" });
    expect(seen()).toEqual(["sword #9a9488", "vest #f4f1e6", "turban #38a8c9"]);
    expect(player.refuses("buy_bag", { npc: "tailor" })).toBe("cannot_afford");
  });

  it("drop by the hero's seed, and more often with luck", () => {
    const hides = (more) => {
      const player = playing({ level: 140, ...more });
      for (let kill = 0; kill < 100; kill++) player.does("kill", { card: "jackal" });
      return heldOf(player.hero, "hide");
    };
    expect(hides()).toBe(hides());
    expect(hides({ points: points({ luck: 200 }) })).toBeGreaterThan(hides());
  });

  it.each([0, -1, 1.5, NaN, 1e21])("cannot be bought %d at a time", (count) => {
    expect(playing().refuses("buy", { npc: "merchant", item: "hide", count })).toBe("bad_command");
  });
});

describe("quests and gates", () => {
  it("a quest counts only once it is taken, pays once, and changes its region", () => {
    const quest = content.quests.jackals_at_the_gate;
    const player = playing();
    player.does("kill", { card: "jackal" });
    expect(player.refuses("accept", { quest: "iron_for_hind" })).toBe("quest_first");
    player.does("accept", { quest: quest.id });
    for (let kill = 1; kill < quest.goals[0].count; kill++) player.does("kill", { card: "jackal" });
    expect(player.refuses("hand_in", { quest: quest.id })).toBe("quest_not_ready");
    expect(player.does("kill", { card: "jackal" })).toContainEqual({ type: "quest_ready", quest: quest.id });
    player.does("hand_in", { quest: quest.id });
    expect([questStatus(content, player.hero, quest, MONDAY), stageOf(content, player.hero, "harbour")]).toEqual([
      "done",
      "intact",
    ]);
    expect(["hand_in", "accept"].map((type) => player.refuses(type, { quest: quest.id }))).toEqual([
      "quest_not_active",
      "quest_not_offered",
    ]);
  });

  it("a chest takes its keys and opens once", () => {
    expect(playing({ purse: purse({ keys: 0 }) }).refuses("open_chest", { chest: "harbour_cache" })).toBe(
      "cannot_afford",
    );
    const player = playing();
    player.does("open_chest", { chest: "harbour_cache" });
    expect([player.hero.purse.keys, player.refuses("open_chest", { chest: "harbour_cache" })]).toEqual([
      9,
      "already_open",
    ]);
  });

  it("a gate locks its bundle, and pays it once", () => {
    const seal = { region: "oasis", cursed: false };
    expect(playing().refuses("seal", seal)).toBe("quest_first");
    const player = playing({ level: 140, done: { [content.regions.oasis.gate.after]: 0 } });
    player.does("seal", seal);
    player.now = later(12 * 60 * MINUTE);
    player.does("retry");
    expect(player.hero).toMatchObject({ entry: { bundleId: "under_siege", retries: 1 }, purse: { keys: 9 } });
    expect(player.refuses("seal", { ...seal, cursed: true })).toBe("entry_open");
    const entryId = player.hero.entry.id;
    player.does("win", { entryId });
    expect([heldOf(player.hero, "siege_banner"), player.refuses("win", { entryId })]).toEqual([1, "no_entry"]);
    expect(gateContext(content, heroWith({ stages: { oasis: "liberated" } }), "oasis", true, player.now)).toEqual({
      time_of_day: "night",
      region_state: "intact",
      mode: "cursed",
      liberated: true,
    });
  });
});
