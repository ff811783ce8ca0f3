import { find, need } from "../../data/lookup.ts";
import type { PlayerCommand } from "../../progress/hero/commands.ts";
import { questStatus } from "../../progress/hero/quests.ts";
import { startSetPiece } from "../../world/rulesets/region/region.ts";
import { regionOf } from "../../world/rulesets/region/state.ts";
import type { Order } from "./contract.ts";
import type { Errand, Journey } from "./journey.ts";
import type { Spot } from "./place.ts";
import { isWasted } from "./potions.ts";
import { RegionStay } from "./region-stay.ts";
import { insideOf } from "./roads.ts";

/** Acts on a spot that the hero stands at. */
export function interact(journey: Journey, { world, region }: RegionStay, spot: Spot): void {
  const { kind, id } = spot;
  if (kind === "npc") journey.news.push({ type: "talk", npc: id });
  else if (kind === "chest") journey.apply({ type: "open_chest", chest: id }, spot);
  else if (kind === "gate" && spot.state === "locked") journey.refuse("locked_way", region.gate?.after);
  else if (kind === "gate") journey.news.push({ type: "at_gate", region: id });
  const piece = kind === "set_piece" ? region.set_pieces.find((each) => each.id === id) : undefined;
  if (!piece) return;
  if (startSetPiece(world, piece)) journey.news.push({ type: "set_piece", id, outcome: "started" });
  else if (regionOf(world).state.scene?.piece !== piece) {
    journey.errand = null;
    journey.refuse("not_now");
  }
  journey.refresh();
}

export function usePotion(journey: Journey, item: string): void {
  const { potions, stay } = journey;
  const use = find(journey.content.items, item)?.use;
  if (stay.fighter.hp <= 0 || stay.state.status !== "running" || journey.inContest) journey.refuse("not_now");
  else if (potions.waitShare(item) > 0) journey.refuse("potion_wait");
  else if (use && isWasted(use, stay.fighter)) journey.refuse("not_needed");
  else {
    // A new boost must not be charged with the seconds before it.
    const elapsed = use?.effects.length ? journey.boostTimer.flush() : undefined;
    if (elapsed) journey.apply(elapsed);
    if (journey.apply({ type: "use", item }) && use) potions.use(journey.world, stay.fighter, item, use);
  }
}

/** The NPC whom the hero must stand by for this. */
function npcOf({ content }: Journey, command: PlayerCommand): string | undefined {
  if ("npc" in command) return command.npc;
  if (command.type !== "accept" && command.type !== "hand_in") return undefined;
  const quest = find(content.quests, command.quest);
  return (command.type === "hand_in" ? quest?.taker : undefined) ?? quest?.giver;
}

function command(journey: Journey, given: PlayerCommand): void {
  const { stay } = journey;
  const npc = npcOf(journey, given);
  if (given.type === "use") usePotion(journey, given.item);
  else if (given.type === "leave_entry" && !(stay instanceof RegionStay)) leaveFight(journey);
  else if (npc === undefined || (stay instanceof RegionStay && stay.isInReach("npc", npc))) journey.apply(given);
  else journey.refuse("too_far");
}

function setOff(journey: Journey, errand: Errand): void {
  const { content, heroStore } = journey;
  const quest = find(content.quests, errand.quest ?? "");
  const taken = quest && ["active", "ready"].includes(questStatus(content, heroStore.hero(), quest, heroStore.now()));
  if (taken && heroStore.hero().tracked !== quest.id) journey.apply({ type: "track", quest: quest.id });
  journey.errand = errand;
  journey.refresh();
  if (!journey.destination) journey.refuse("no_way");
}

function leaveFight(journey: Journey): void {
  const { content, heroStore, stay } = journey;
  if (stay instanceof RegionStay) {
    journey.refuse("not_now");
    return;
  }
  const { entry, cameFrom } = stay;
  if (entry && heroStore.hero().entry?.id === entry.id) journey.apply({ type: "leave_entry" });
  const { id, gate, hero_at } = need(content.regions, cameFrom.region);
  // Back at his own gate he stands clear of it.
  journey.goTo(id, entry?.region === id && gate ? insideOf(content, gate.at) : (cameFrom.at ?? hero_at), false);
}

/** Goes back into the fight of the hero's open entry, as another attempt. */
export function retry(journey: Journey): void {
  if (journey.inContest) journey.refuse("not_now");
  else if (journey.apply({ type: "retry" })) journey.goToArena();
}

export function applyOrder(journey: Journey, order: Order): void {
  const { stay } = journey;
  const afoot = stay instanceof RegionStay && stay.fighter.hp > 0 ? stay : undefined;
  switch (order.type) {
    case "set_auto":
      journey.auto = order.on;
      return;
    case "stop":
      journey.errand = null;
      journey.refresh();
      return;
    case "interact":
      if (afoot?.near) interact(journey, afoot, afoot.near);
      return;
    case "walk_to_quest":
      if (afoot) setOff(journey, { quest: order.quest });
      else journey.refuse("not_now");
      return;
    case "walk_to_spot":
      if (afoot) setOff(journey, { quest: null, region: order.region, key: order.key });
      else journey.refuse("not_now");
      return;
    case "enter_gate":
      if (!afoot?.isInReach("gate", afoot.region.id)) journey.refuse("too_far");
      else if (journey.apply({ ...order, type: "seal", region: afoot.region.id })) journey.goToArena();
      return;
    case "retry":
      retry(journey);
      return;
    case "leave_fight":
      leaveFight(journey);
      return;
    case "wake":
      if (stay instanceof RegionStay && !afoot) journey.goTo(stay.region.id, stay.region.hero_at, false);
      else journey.refuse("not_now");
      return;
    default:
      command(journey, order);
  }
}
