import { find } from "../../data/lookup.ts";
import { heldOf } from "../../progress/hero/bag.ts";
import { commandAgainst } from "../../world/ai/bot/bot.ts";
import { opponentsOf } from "../../world/fighters/fighters.ts";
import type { Command } from "../../world/state.ts";
import type { AdventureSession } from "./session.ts";
import { interact, usePotion } from "./orders.ts";
import { HeroInRegion } from "./hero-in-region.ts";

export function isHandsOn({ moveX, moveZ, strike, dodge, skill }: Command): boolean {
  return moveX !== 0 || moveZ !== 0 || strike || dodge || skill !== null;
}

function drinkIfLow(session: AdventureSession): void {
  const { content, heroStore, potions, current: current } = session;
  const { hp, card } = current.fighter;
  if (hp >= card.stats.hp_max * content.roaming.auto.potion_below) return;
  const hero = heroStore.hero();
  const heals = (item: string): boolean => (find(content.items, item)?.use?.heal_share ?? 0) > 0;
  const potion = hero.belt.find(
    (item) => item !== null && heals(item) && heldOf(hero, item) > 0 && potions.waitShare(item) === 0,
  );
  if (potion) usePotion(session, potion);
}

/**
 * A fight switches auto mode on. A quest's walk goes on after it, as does one to an event's boss, who waits to be struck.
 * Any other walk, and a talk, end it.
 */
function arrive(session: AdventureSession, current: HeroInRegion): void {
  const { spot } = current.pilot;
  if (!spot) return;
  const fights = spot.kind === "camp" || spot.kind === "set_piece";
  if (fights) session.auto = true;
  const pursues = session.walkGoal?.quest !== null || spot.key.startsWith("event:");
  const goesOn = pursues && spot.kind !== "npc" && spot.kind !== "gate";
  if (!goesOn) {
    session.walkGoal = null;
    session.refresh();
  }
  // A chest costs keys, so the player opens it himself.
  if (spot.kind !== "chest") interact(session, current, spot);
}

/** The command for the next step: the player's own, or else auto-walk's and auto mode's. */
export function steer(session: AdventureSession, own: Command): Command {
  const { current: current } = session;
  if (current.fighter.hp <= 0 || current.state.status !== "running") return own;
  session.byHand = isHandsOn(own);
  if (session.byHand && session.walkGoal) {
    session.walkGoal = null;
    session.refresh();
  }
  if (current instanceof HeroInRegion) {
    current.pilot.look();
    if (session.walkGoal && current.pilot.arrived) arrive(session, current);
  }
  if (session.byHand) return own;
  if (session.auto && !session.inContest) drinkIfLow(session);
  const piloted =
    current instanceof HeroInRegion
      ? current.pilot.command(session.walkGoal !== null, session.auto)
      : session.auto
        ? commandAgainst(current, current.fighter, opponentsOf(current.state, current.fighter.side))
        : own;
  return own.jump ? { ...piloted, jump: true } : piloted;
}
