import { roomOfMode } from "../../src/game/room.ts";
import { createSession } from "../../src/game/session.ts";
import { card as cardSchema } from "../../src/data/schemas/card.ts";
import { config as configSchema } from "../../src/data/schemas/config.ts";
import { encounter as encounterSchema } from "../../src/data/schemas/encounter.ts";
import { bundle as bundleSchema } from "../../src/data/schemas/variant.ts";
import { levelRecord } from "../../src/data/schemas/level.ts";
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

/** The hero `apartM` south of a row of enemies. */
export function sparring(hero, cards, { apartM = 2, ...more } = {}) {
  const enemies = cards.map(({ id }, index) => at(id, index, 0));
  return staged({ hero, cards, encounter: { hero_at: { x: 0, z: apartM }, enemies }, ...more });
}

/** A fight built from the ground up in the duel's empty level: `encounter` and `bundle` as a designer would write them. */
export function staged({
  hero,
  cards = [],
  encounter = {},
  config = {},
  bundle = {},
  obstacles = [],
  level = {},
  seed = 1,
  edit = () => {},
}) {
  const name = { ar: "اختبار", en: "Test" };
  return open("duel", {
    seed,
    with: edited((copy) => {
      for (const card of [hero, ...cards]) copy.cards[card.id] = card;
      copy.presets[copy.modes.duel.hero] = { id: "staged", card: hero.id, skills: [] };
      copy.modes.duel.encounters = ["staged"];
      copy.levels.staged = levelRecord.parse({
        ...copy.levels.courtyard,
        id: "staged",
        half_size_m: 11,
        wall_thickness_m: 1,
        props: obstacles,
        ...level,
      });
      copy.configs.staged = configSchema.parse({
        id: "staged",
        title: name,
        K: 200,
        objective: "clear_all",
        ...config,
      });
      copy.encounters.staged = encounterSchema.parse({
        id: "staged",
        name,
        config: "staged",
        level: "staged",
        hero_at: { x: 0, z: 0 },
        ...encounter,
      });
      copy.bundles.base = bundleSchema.parse({
        ...copy.bundles.base,
        laid_out_for_m: 11,
        rules: [],
        roster: [],
        obstacles: [],
        pacing: { opening_calm_s: 0, rest_factor: 1 },
        ...bundle,
      });
      Object.assign(copy.difficulties.normal, { rest_factor: 1, enemy_effects: [], pressers: 2, shooters: 2 });
      edit(copy);
    }),
  });
}

export const at = (card, x, z, more = {}) => ({ card, at: { x, z }, ...more });
export const enemiesOf = ({ state }) => state.fighters.filter(({ side }) => side === "enemy");
export const apart = (a, b) => Math.hypot(a.x - b.x, a.z - b.z);
