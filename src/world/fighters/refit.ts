import { refill } from "../../combat/abilities.ts";
import { keepHealthShare } from "../../combat/hit.ts";
import type { Card } from "../../data/schemas/card.ts";
import type { Move } from "../../data/schemas/move.ts";
import { moveById } from "./kit.ts";
import type { Fighter, WorldView } from "../state.ts";

/** Of a card whose kit lists only the equipped skills, by slot. */
export function skillsOfKit(card: Card): Move[] {
  return (card.kit?.skills ?? []).flatMap((id) => moveById(card, id) ?? []);
}

/** Gives a hero another card. His share of health stays, so changing armour neither heals nor hurts. */
export function refit(hero: Fighter, card: Card): void {
  keepHealthShare(hero, hero.card.stats.hp_max, card.stats.hp_max);
  // Cooldowns follow their abilities, so that changing gear or skills resets none.
  const readyAtS = card.abilities.map(
    ({ id }) => hero.readyAtS[hero.card.abilities.findIndex((old) => old.id === id)] ?? 0,
  );
  hero.readyAtS.splice(0, Infinity, ...readyAtS);
  hero.card = card;
  hero.body = card.body ?? hero.body;
  hero.skills = skillsOfKit(card);
  refill(hero, card, 0);
}

/** A hero who walks into another world is as hurt, as drained and as far from his next skill as he was. */
export function carryOver(from: WorldView, was: Fighter, to: WorldView, hero: Fighter): void {
  const { hp, mana, stamina, faceX, faceZ } = was;
  const stayed = hero.x === was.x && hero.z === was.z;
  Object.assign(hero, { hp, mana, stamina }, stayed && { faceX, faceZ });
  for (const [index, atS] of was.readyAtS.entries()) hero.readyAtS[index] = atS - from.state.clockS + to.state.clockS;
}
