import { find } from "../../data/lookup.ts";
import { heldOf } from "../../progress/hero/bag.ts";
import { commandAgainst } from "../../world/ai/bot/bot.ts";
import { opponentsOf } from "../../world/fighters/fighters.ts";
import type { Command } from "../../world/state.ts";
import type { Journey } from "./journey.ts";
import { interact, usePotion } from "./orders.ts";
import { RegionStay } from "./region-stay.ts";

export function isHandsOn({ moveX, moveZ, strike, dodge, skill }: Command): boolean {
  return moveX !== 0 || moveZ !== 0 || strike || dodge || skill !== null;
}

function drinkIfLow(journey: Journey): void {
  const { content, heroStore, potions, stay } = journey;
  const { hp, card } = stay.fighter;
  if (hp >= card.stats.hp_max * content.roaming.auto.potion_below) return;
  const hero = heroStore.hero();
  const heals = (item: string): boolean => (find(content.items, item)?.use?.heal_share ?? 0) > 0;
  const potion = hero.belt.find(
    (item) => item !== null && heals(item) && heldOf(hero, item) > 0 && potions.waitShare(item) === 0,
  );
  if (potion) usePotion(journey, potion);
}

/**
 * A fight switches auto mode on. A quest's walk goes on after it, as does one to an event's boss, who waits to be struck.
 * Any other walk, and a talk, end it.
 */
function arrive(journey: Journey, stay: RegionStay): void {
  const { spot } = stay.pilot;
  if (!spot) return;
  const fights = spot.kind === "camp" || spot.kind === "set_piece";
  if (fights) journey.auto = true;
  const pursues = journey.errand?.quest !== null || spot.key.startsWith("event:");
  const goesOn = pursues && spot.kind !== "npc" && spot.kind !== "gate";
  if (!goesOn) {
    journey.errand = null;
    journey.refresh();
  }
  // A chest costs keys, so the player opens it himself.
  if (spot.kind !== "chest") interact(journey, stay, spot);
}

/** The command for the next step: the player's own, or else auto-walk's and auto mode's. */
export function steer(journey: Journey, own: Command): Command {
  const { stay } = journey;
  if (stay.fighter.hp <= 0 || stay.state.status !== "running") return own;
  journey.byHand = isHandsOn(own);
  if (journey.byHand && journey.errand) {
    journey.errand = null;
    journey.refresh();
  }
  if (stay instanceof RegionStay) {
    stay.pilot.look();
    if (journey.errand && stay.pilot.arrived) arrive(journey, stay);
  }
  if (journey.byHand) return own;
  if (journey.auto && !journey.inContest) drinkIfLow(journey);
  const piloted =
    stay instanceof RegionStay
      ? stay.pilot.command(journey.errand !== null, journey.auto)
      : journey.auto
        ? commandAgainst(stay, stay.fighter, opponentsOf(stay.state, stay.fighter.side))
        : own;
  return own.jump ? { ...piloted, jump: true } : piloted;
}
