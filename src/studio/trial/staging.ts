import { clamp } from "../../combat/exact-math.ts";
import type { Content } from "../../data/kinds.ts";
import { floorHalfM } from "../../data/levels.ts";
import { need } from "../../data/lookup.ts";
import type { Encounter, Spawn } from "../../data/schemas/encounter.ts";
import type { Point, Text } from "../../data/schemas/fields.ts";
import { levelRecord } from "../../data/schemas/level.ts";
import type { Room } from "../../game/room.ts";
import type { Scenario } from "../../sim/scenario.ts";
import { headcount, troopsOf, type TrialTroop, type Troops } from "./troops.ts";

/** No file can hold this id. */
const ID = "trial:battle";
const SEED = 1;
/** With more than this, the battle gets the larger level, and the endless challenge's camera. */
const FEW = 16;
/** Flat, walled and empty, since the simulator knows no cover and no height. `frontM` is from the middle to each line. */
const OPEN_LEVELS = {
  small: { half_size_m: 11, wall_thickness_m: 1, tower_radius_m: 1.7, frontM: 5 },
  large: { half_size_m: 15, wall_thickness_m: 1.2, tower_radius_m: 2, frontM: 6 },
};
const FILE_GAP_M = 3;
const FROM_WALL_M = 2;

/** What the designer may choose beside the scenario. */
export interface Conditions {
  readonly bundle: string;
  readonly difficulty: string;
}

export interface Staged {
  /** With a mode, an encounter, a level, a config, a preset and cards for this battle. */
  readonly content: Content;
  readonly room: Room;
  readonly troops: Troops;
}

function titleOf({ hero, others }: Troops): Text {
  const foe = (others.find(({ side }) => side === "enemy") ?? hero).card.name;
  const { name } = hero.card;
  return { ar: `${name.ar} ضد ${foe.ar}`, en: `${name.en} against ${foe.en}` };
}

/** The nth place in a line: the middle first, then left and right in turn. Each stands its distance behind the line. */
function placeOf({ side, distanceM }: TrialTroop, nth: number, frontM: number, limitM: number): Point {
  const x = Math.ceil(nth / 2) * FILE_GAP_M * (nth % 2 === 0 ? 1 : -1);
  return { x: clamp(x, -limitM, limitM), z: Math.min(limitM, frontM + distanceM) * (side === "player" ? 1 : -1) };
}

/** The scenario as content and a room, which the game plays like any other. */
export function stage(content: Content, scenario: Scenario, { bundle, difficulty }: Conditions): Staged {
  const { start, modes } = content.game;
  const duel = need(content.modes, need(content.modes, start.mode).gate_to ?? modes.endless);
  const troops = troopsOf(content, scenario, need(content.cards, need(content.presets, duel.hero).card).body);
  const { hero, others } = troops;
  const crowded = headcount(others) > FEW;
  const host = crowded ? need(content.modes, modes.endless) : duel;
  const { frontM, ...walls } = OPEN_LEVELS[crowded ? "large" : "small"];
  const level = { ...levelRecord.parse({ id: "trial", ...walls }), id: ID };
  const limitM = floorHalfM(level) - FROM_WALL_M;
  const spawnsOf = (side: TrialTroop["side"], firstPlace: number): Spawn[] =>
    others
      .filter((troop) => troop.side === side)
      .map((troop, index) => ({
        card: troop.card.id,
        count: troop.count,
        at: placeOf(troop, firstPlace + index, frontM, limitM),
      }));
  const name = titleOf(troops);
  const encounter: Encounter = {
    id: ID,
    name,
    config: ID,
    environment_names: { time_gates: [] },
    level: ID,
    hero_at: placeOf(hero, 0, frontM, limitM),
    enemies: spawnsOf("enemy", 0),
    allies: spawnsOf("player", 1),
    waves: [],
    triggers: [],
    stars: [],
  };
  const cards = Object.fromEntries([hero, ...others].map(({ card }) => [card.id, card]));
  const mode = { id: ID, name, encounters: [ID], hero: ID, ends: true, camera: host.camera };
  return {
    content: {
      ...content,
      cards: { ...content.cards, ...cards },
      configs: { ...content.configs, [ID]: { ...scenario.config, id: ID, title: scenario.config.title ?? name } },
      encounters: { ...content.encounters, [ID]: encounter },
      levels: { ...content.levels, [ID]: level },
      modes: { ...content.modes, [ID]: mode },
      presets: { ...content.presets, [ID]: { id: ID, card: hero.card.id, skills: [] } },
    },
    room: { mode: ID, encounter: ID, bundle, seed: SEED, difficulty, hero: ID, skills: [] },
    troops,
  };
}
