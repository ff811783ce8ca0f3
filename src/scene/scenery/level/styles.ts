import type { LevelRecord } from "../../../data/schemas/level.ts";
import { blend, rgb, type Triple } from "../../maths.ts";

export type Shades = readonly [Triple, ...Triple[]];

/** The colours and the ground of a theme. */
export interface ThemeStyle {
  /** Broad patches of the two alternate. */
  readonly soil: readonly [Triple, Triple];
  readonly road: Triple;
  /** Its roads are of stone, and not of earth with ruts. */
  readonly cobbled: boolean;
  /** About how much of the open ground has slabs on it. */
  readonly paving: number;
  /** The same near buildings and roads. */
  readonly pavedYards: number;
  /** Grows by water and under trees, and spreads as a region is won back. */
  readonly green: Triple;
  /** The share of open ground that is green when a region is free. */
  readonly lushness: number;
  readonly dryGrass: Triple;
  readonly water: Triple;
  /** From the bottom stratum up. */
  readonly rock: Shades;
  readonly masonry: Shades;
  readonly plaster: Shades;
  /** Of doors, shutters and roofs. */
  readonly trim: Shades;
  readonly cloth: Shades;
}

function shades(first: string, ...more: string[]): Shades {
  return [rgb(first), ...more.map(rgb)];
}

export const BLOSSOMS = shades("#f0508c", "#fff4e0", "#ffc83d", "#f2603c");
export const SPICES = shades("#e8482c", "#f5b62c", "#6aa83c", "#f07c24", "#8c4ca8");
export const CHAR = rgb("#38302e");

export const THEME_STYLES: Readonly<Record<LevelRecord["theme"], ThemeStyle>> = {
  castle: {
    soil: [rgb("#cfa874"), rgb("#d8b884")],
    road: rgb("#c4b49c"),
    cobbled: true,
    paving: 0.2,
    pavedYards: 0.5,
    green: rgb("#8ea34a"),
    lushness: 0.52,
    dryGrass: rgb("#8ea34a"),
    water: rgb("#1fb4c8"),
    rock: shades("#a07c5c", "#b89470"),
    masonry: shades("#c9bba5", "#bcae98", "#d4c8b2"),
    plaster: shades("#eadcc0", "#e4d0ac"),
    trim: shades("#2bb3b1", "#2468b8"),
    cloth: shades("#d8442f", "#1f9ca8", "#eaa020"),
  },
  town: {
    soil: [rgb("#cdb48c"), rgb("#dac7a2")],
    road: rgb("#cf946c"),
    cobbled: true,
    paving: 0.1,
    pavedYards: 1,
    green: rgb("#86a84c"),
    lushness: 0.75,
    dryGrass: rgb("#8ea34a"),
    water: rgb("#1fb4c8"),
    rock: shades("#a89478", "#bba888"),
    masonry: shades("#d2bf9c", "#c4b08e", "#dccdae"),
    plaster: shades("#f0ece2", "#eeeae4", "#f0e4cc", "#f0ece2"),
    trim: shades("#1f86c8", "#22aab0", "#2468b8"),
    cloth: shades("#d8442f", "#1f9ca8", "#eaa020", "#3a62b8", "#a83c78"),
  },
  oasis: {
    soil: [rgb("#d4a45c"), rgb("#e2c07c")],
    road: rgb("#bc8e58"),
    cobbled: false,
    paving: 0.02,
    pavedYards: 0,
    green: rgb("#7ca844"),
    lushness: 0.52,
    dryGrass: rgb("#b0a44c"),
    water: rgb("#14c0c4"),
    rock: shades("#bc8454", "#d09c64", "#c68e58"),
    masonry: shades("#d8b27c", "#cca46e"),
    plaster: shades("#d8a870", "#e0b884"),
    trim: shades("#22aab0", "#f0e4cc"),
    cloth: shades("#b83428", "#4a3834", "#d07c24", "#27788c"),
  },
  quarry: {
    soil: [rgb("#c8a074"), rgb("#dcc49c")],
    road: rgb("#b08c6c"),
    cobbled: false,
    paving: 0.12,
    pavedYards: 0,
    green: rgb("#84a44c"),
    lushness: 0.44,
    dryGrass: rgb("#b8a458"),
    water: rgb("#2cb8b0"),
    rock: shades("#94402e", "#b85434", "#d88c5c", "#ac4a32", "#c86640"),
    masonry: shades("#e4c0a0", "#dca888", "#ecd4b4"),
    plaster: shades("#dcb08c", "#d09c78"),
    trim: shades("#34687c", "#7c4830"),
    cloth: shades("#34788c", "#c89430", "#6c5444"),
  },
  keep: {
    soil: [rgb("#747070"), rgb("#a49c90")],
    road: rgb("#989490"),
    cobbled: true,
    paving: 0.14,
    pavedYards: 0.3,
    green: rgb("#7ca858"),
    lushness: 0.55,
    dryGrass: rgb("#bcb08c"),
    water: rgb("#3c7c88"),
    rock: shades("#565e70", "#687082", "#5e6678"),
    masonry: shades("#b8b4b0", "#a0a0a4", "#c8c0b4"),
    plaster: shades("#a8aebc", "#98a0b0"),
    trim: shades("#3c5078", "#48808c"),
    cloth: shades("#2c7c68", "#40588c"),
  },
};

const MURK = rgb("#587058");

/** War leaves the grass parched and the water foul. */
export function blighted(theme: ThemeStyle): ThemeStyle {
  const parched = blend(theme.dryGrass, theme.soil[0], 0.4);
  return { ...theme, green: blend(theme.green, parched, 0.7), water: blend(theme.water, MURK, 0.6) };
}
