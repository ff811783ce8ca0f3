import assert from "node:assert/strict";
import { bagSlots, usedSlots } from "../../src/progress/hero/bag.ts";
import { playerCommand } from "../../src/progress/hero/commands.ts";
import { hero as heroSchema } from "../../src/progress/hero/hero.ts";
import { questStatus } from "../../src/progress/hero/quests.ts";
import { isRegion } from "../../src/game/adventure/region-view.ts";
import { heroAt } from "../adventure/support.ts";
import { stack } from "../progress/adventurer.ts";
import { commandOf, expectedHoldings, holdings } from "../progress/books.ts";
import { content } from "../support/content.ts";

const WORLD_ORDERS = ["interact", "stop", "retry", "leave_fight", "wake"];

/** A hero who has taken on the quest, with money and things of every kind to play with. */
export function heroFor(dice, quest) {
  const items = Object.values(content.items);
  const things = [...items.filter(({ use }) => use), ...Array.from({ length: 6 }, () => dice.pick(items))];
  const { level, ...story } = heroAt(quest.id, regionOf(quest).id);
  return {
    ...story,
    level: Math.min(content.hero.caps.level_max, level + dice.pick([0, 2, 12])),
    random: dice.seed(),
    purse: { gold: dice.pick([0, 50_000]), mana_stones: dice.below(3000), jewels: dice.below(500), keys: 5 },
    bag: [...new Set(things)].map(({ id, use }) => stack(id, use ? 5 : 1)),
  };
}

/** Where its set piece or its boss is, or else its giver. */
function regionOf({ goals, giver }) {
  const regions = Object.values(content.regions);
  const isGoal = ({ set_pieces, gate, id }) =>
    goals.some((goal) => set_pieces.some((piece) => piece.id === goal.set_piece) || (gate && goal.region === id));
  return regions.find(isGoal) ?? regions.find(({ npcs }) => npcs.some(({ npc }) => npc === giver));
}

/** From now on each change to the hero store's hero must keep his books, and leave him fit to be stored. */
export function audit(heroStore, seen) {
  const { apply } = heroStore;
  heroStore.apply = (command) => {
    const before = heroStore.hero();
    const applied = apply(command);
    const after = heroStore.hero();
    const told = (fault) => `${JSON.stringify(command)} ${fault}`;
    if (!applied.ok) assert.equal(after, before, told("was refused, and yet changed the hero"));
    else {
      seen.add(command.type === "seal" ? `gate ${command.region}` : command.type);
      const expected = expectedHoldings(content, before, command, applied.news);
      assert.deepEqual(holdings(after), expected, told("made or lost money or items"));
      assert.ok(heroSchema.safeParse(after).success, told("left a hero who cannot be read"));
      assert.ok(usedSlots(content, after) <= bagSlots(content, after), told("overfilled the bag"));
    }
    return applied;
  };
}

/** Any order that a player could give, whether or not it makes sense here. */
function wildOrder(dice, { hero, now, world }, npc) {
  if (dice.oneIn(4)) return { type: dice.pick(WORLD_ORDERS) };
  if (dice.oneIn(12)) return { type: "enter_gate", cursed: dice.oneIn(2) };
  if (dice.oneIn(12)) return { type: "set_auto", on: dice.oneIn(2) };
  if (dice.oneIn(12)) return { type: "walk_to_quest", quest: dice.pick(Object.keys(content.quests)) };
  if (dice.oneIn(4) && isRegion(world)) {
    const region = dice.oneIn(4) ? dice.pick(Object.keys(content.regions)) : world.region.id;
    const spots = dice.oneIn(2) ? world.spots.filter(({ kind }) => kind === "npc") : world.spots;
    return { type: "walk_to_spot", region, key: dice.pick(spots)?.key ?? "" };
  }
  for (;;) {
    const command = commandOf(content, hero, now, dice.below(9999), dice.below(9999), dice.below(9999));
    if (playerCommand.safeParse(command).success) return command.npc && npc ? { ...command, npc } : command;
  }
}

/**
 * The orders of one step, for a player who follows his quests and answers what comes up, with wild ones between.
 * `view` is `{ hero, now, world, fighter, walking, news }`.
 */
export function ordersOf(dice, view, seen) {
  const { hero, now, world, fighter, walking, news } = view;
  const orders = [];
  const questsThatAre = (status) =>
    Object.values(content.quests).filter((quest) => questStatus(content, hero, quest, now) === status);
  for (const { type, npc, id, region, outcome } of news) {
    if (type === "entered") seen.add(`region ${region}`);
    if (type === "set_piece") seen.add(`set piece ${id}`).add(`set piece ${outcome}`);
    if (type === "at_gate") orders.push({ type: "enter_gate", cursed: dice.oneIn(3) });
    if (type !== "talk") continue;
    orders.push(...questsThatAre("ready").map(({ id }) => ({ type: "hand_in", quest: id })));
    orders.push(...questsThatAre("offered").map(({ id }) => ({ type: "accept", quest: id })));
    orders.push(...Array.from({ length: 6 }, () => wildOrder(dice, view, npc)));
  }
  if (dice.oneIn(150)) orders.push(wildOrder(dice, view));
  if (!dice.oneIn(20)) return orders;
  if (fighter.hp === 0) orders.push({ type: isRegion(world) ? "wake" : dice.pick(["retry", "leave_fight"]) });
  else if (!isRegion(world))
    orders.push(world.state.status === "running" ? { type: "set_auto", on: true } : { type: "leave_fight" });
  else if (!walking) {
    const quest = hero.active[0]?.quest ?? dice.pick(questsThatAre("offered"))?.id;
    if (quest) orders.push({ type: "walk_to_quest", quest });
  }
  return orders;
}

/** Saves the walk: puts the hero on the set piece or the gate that his quest asks for, and acts on it. */
export function cutToTheChase(world, fighter, order) {
  const spot = world.spots.find(({ kind, mark }) => mark === "goal" && ["set_piece", "gate"].includes(kind));
  if (!spot) return;
  Object.assign(fighter, { x: spot.x, y: spot.y, z: spot.z });
  order({ type: "interact" });
}
