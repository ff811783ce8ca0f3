import { roomOfMode } from "../../src/session/room.ts";
import { createSession } from "../../src/session/session.ts";
import { card as cardSchema } from "../../src/data/schemas/card.ts";
import { IDLE } from "../../src/world/command.ts";
import { content } from "./content.ts";

export function open(mode, { bundle = "base", seed = 1, with: edited = content, assists = undefined } = {}) {
  return createSession(edited, roomOfMode(edited, mode, seed, bundle), assists);
}

/** Steps with one command, or with what a function gives for each step, and returns all the events. */
export function run(session, steps, command = {}) {
  const events = [];
  for (let step = 0; step < steps; step++) {
    events.push(...session.step({ ...IDLE, ...(typeof command === "function" ? command(session) : command) }));
  }
  return events;
}

export function runToEnd(session, command, limitS = 300) {
  const events = [];
  while (session.state.status === "running" && session.state.tick < limitS * 60)
    events.push(...run(session, 1, command));
  return events;
}

export const ofType = (events, type) => events.filter((event) => event.type === type);

/** The shipped content after `edit` has changed a copy of it. */
export function edited(edit) {
  const copy = structuredClone(content);
  edit(copy);
  return copy;
}

/** A card with a body, with the schema's defaults filled in. */
export function fighterCard(id, stats, more = {}) {
  const body = { model: "dummy", radius_m: 0.45, height_m: 1.8, ...more.body };
  return cardSchema.parse({ id, type: "monster", name: { ar: id, en: id }, ...more, stats, body });
}

/** A duel between two cards, standing `apartM` from each other, with no calm before it. */
export function sparring(heroCard, enemyCards, { apartM = 2, edit = () => {} } = {}) {
  return open("duel", {
    with: edited((copy) => {
      for (const card of [heroCard, ...enemyCards]) copy.cards[card.id] = card;
      copy.presets.duelist = { id: "duelist", card: heroCard.id, skills: [] };
      copy.configs.duel.objective = "clear_all";
      copy.bundles.base.pacing.opening_calm_s = 0;
      copy.encounters.kern.hero_at = { x: 0, z: apartM };
      copy.encounters.kern.enemies = enemyCards.map(({ id }, index) => ({
        card: id,
        count: 1,
        at: { x: index, z: 0 },
      }));
      edit(copy);
    }),
  });
}
