import { clamp } from "../../combat/exact-math.ts";
import type { Content } from "../../data/kinds.ts";
import { floorHalfM } from "../../data/levels.ts";
import { need } from "../../data/lookup.ts";
import type { Encounter, Spawn } from "../../data/schemas/encounter.ts";
import type { Point, Text } from "../../data/schemas/fields.ts";
import type { Room } from "../../game/room.ts";
import type { Scenario } from "../../sim/scenario.ts";
import { headcount, troopsOf, type TrialTroop, type Troops } from "./troops.ts";

/** No file can hold this id. */
const ID = "trial:battle";
const SEED = 1;
/** With more than this, the battle leaves the duel's arena for the siege's. */
const FEW = 16;
const FILE_GAP_M = 3;
const FROM_WALL_M = 2;

/** What the designer may choose beside the scenario. */
export interface Conditions {
  readonly bundle: string;
  readonly difficulty: string;
}

export interface Staged {
  /** With a mode, an encounter, a config, a preset and cards for this battle. */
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
  const host = headcount(others) > FEW ? need(content.modes, modes.endless) : duel;
  const { level, hero_at } = need(content.encounters, host.encounters[0] ?? "");
  const limitM = floorHalfM(need(content.levels, level)) - FROM_WALL_M;
  const frontM = Math.abs(hero_at.z);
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
    level,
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
      modes: { ...content.modes, [ID]: mode },
      presets: { ...content.presets, [ID]: { id: ID, card: hero.card.id, skills: [] } },
    },
    room: { mode: ID, encounter: ID, bundle, seed: SEED, difficulty, hero: ID, skills: [] },
    troops,
  };
}
