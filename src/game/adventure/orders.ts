import { find, need } from "../../data/lookup.ts";
import type { PlayerCommand } from "../../progress/hero/commands.ts";
import { questStatus } from "../../progress/hero/quests.ts";
import { regionOf } from "../../world/rulesets/region/state.ts";
import type { Order } from "./contract.ts";
import type { WalkGoal, AdventureSession } from "./session.ts";
import type { Spot } from "./region-view.ts";
import { isWasted } from "./potions.ts";
import { HeroInRegion } from "./hero-in-region.ts";
import { insideOf } from "./roads.ts";

/** Acts on a spot that the hero stands at. */
export function interact(session: AdventureSession, { world, region }: HeroInRegion, spot: Spot): void {
  const { kind, id } = spot;
  if (kind === "npc") session.news.push({ type: "talk", npc: id });
  else if (kind === "chest") session.apply({ type: "open_chest", chest: id }, spot);
  else if (kind === "gate" && spot.state === "locked") session.refuse("locked_way", region.gate?.after);
  else if (kind === "gate") session.news.push({ type: "at_gate", region: id });
  const piece = kind === "set_piece" ? region.set_pieces.find((each) => each.id === id) : undefined;
  if (!piece) return;
  const { setPiece } = regionOf(world).state;
  if (!setPiece) {
    session.edit({ type: "start_set_piece", id });
    session.news.push({ type: "set_piece", id, outcome: "started" });
  } else if (setPiece.piece !== piece) {
    session.walkGoal = null;
    session.refuse("not_now");
  }
  session.refresh();
}

export function usePotion(session: AdventureSession, item: string): void {
  const { potions, current: current } = session;
  const use = find(session.content.items, item)?.use;
  if (current.fighter.hp <= 0 || current.state.status !== "running" || session.inContest) session.refuse("not_now");
  else if (potions.waitShare(item) > 0) session.refuse("potion_wait");
  else if (use && isWasted(use, current.fighter)) session.refuse("not_needed");
  else {
    // A new boost must not be charged with the seconds before it.
    const elapsed = use?.effects.length ? session.boostTimer.flush() : undefined;
    if (elapsed) session.apply(elapsed);
    if (!session.apply({ type: "use", item }) || !use) return;
    potions.noteUse(item, use);
    session.edit({ type: "use_item", use });
  }
}

/** The NPC whom the hero must stand by for this. */
function npcOf({ content }: AdventureSession, command: PlayerCommand): string | undefined {
  if ("npc" in command) return command.npc;
  if (command.type !== "accept" && command.type !== "hand_in") return undefined;
  const quest = find(content.quests, command.quest);
  return (command.type === "hand_in" ? quest?.taker : undefined) ?? quest?.giver;
}

function command(session: AdventureSession, given: PlayerCommand): void {
  const { current: current } = session;
  const npc = npcOf(session, given);
  if (given.type === "use") usePotion(session, given.item);
  else if (given.type === "leave_entry" && !(current instanceof HeroInRegion)) leaveFight(session);
  else if (npc === undefined || (current instanceof HeroInRegion && current.isInReach("npc", npc)))
    session.apply(given);
  else session.refuse("too_far");
}

function setOff(session: AdventureSession, walkGoal: WalkGoal): void {
  const { content, heroStore } = session;
  const quest = find(content.quests, walkGoal.quest ?? "");
  const taken = quest && ["active", "ready"].includes(questStatus(content, heroStore.hero(), quest, heroStore.now()));
  if (taken && heroStore.hero().tracked !== quest.id) session.apply({ type: "track", quest: quest.id });
  session.walkGoal = walkGoal;
  session.refresh();
  if (!session.destination) session.refuse("no_way");
}

function leaveFight(session: AdventureSession): void {
  const { content, heroStore, current: current } = session;
  if (current instanceof HeroInRegion) {
    session.refuse("not_now");
    return;
  }
  const { entry, cameFrom } = current;
  if (entry && heroStore.hero().entry?.id === entry.id) session.apply({ type: "leave_entry" });
  const { id, gate, hero_at } = need(content.regions, cameFrom.region);
  // Back at his own gate he stands clear of it.
  session.goTo(id, entry?.region === id && gate ? insideOf(content, gate.at) : (cameFrom.at ?? hero_at), false);
}

/** Goes back into the fight of the hero's open entry, as another attempt. */
export function retry(session: AdventureSession): void {
  if (session.inContest) session.refuse("not_now");
  else if (session.apply({ type: "retry" })) session.goToBossFight();
}

export function applyOrder(session: AdventureSession, order: Order): void {
  const { current: current } = session;
  const afoot = current instanceof HeroInRegion && current.fighter.hp > 0 ? current : undefined;
  switch (order.type) {
    case "set_auto":
      session.auto = order.on;
      return;
    case "stop":
      session.walkGoal = null;
      session.refresh();
      return;
    case "interact":
      if (afoot?.near) interact(session, afoot, afoot.near);
      return;
    case "walk_to_quest":
      if (afoot) setOff(session, { quest: order.quest });
      else session.refuse("not_now");
      return;
    case "walk_to_spot":
      if (afoot) setOff(session, { quest: null, region: order.region, key: order.key });
      else session.refuse("not_now");
      return;
    case "enter_gate":
      if (!afoot?.isInReach("gate", afoot.region.id)) session.refuse("too_far");
      else if (session.apply({ ...order, type: "seal", region: afoot.region.id })) session.goToBossFight();
      return;
    case "retry":
      retry(session);
      return;
    case "leave_fight":
      leaveFight(session);
      return;
    case "wake":
      if (current instanceof HeroInRegion && !afoot) session.goTo(current.region.id, current.region.hero_at, false);
      else session.refuse("not_now");
      return;
    default:
      command(session, order);
  }
}
