// Paints a level from above, for the minimap and the region's chart. Start at `paintChart`.
import { outdoorThemeOf, type OutdoorTheme } from "../../../data/levels.ts";
import type { LevelRecord, Platform, Prop, Structure } from "../../../data/schemas/level.ts";
import type { Level } from "../../../world/level/level.ts";
import { reliefOf } from "./relief.ts";

interface Ground {
  readonly ground: string;
  readonly road: string;
  readonly cliff: string;
  /** What lies beyond the level's edge. */
  readonly beyond: string;
}

export const GROUNDS: Readonly<Record<OutdoorTheme, Ground>> = {
  town: { ground: "#ccb68c", road: "#c4825a", cliff: "#8c7458", beyond: "#6c5c48" },
  oasis: { ground: "#d0ac6c", road: "#f6e6bc", cliff: "#9c6238", beyond: "#8c6438" },
  quarry: { ground: "#cfa67c", road: "#efd8b4", cliff: "#9c4830", beyond: "#86402c" },
  keep: { ground: "#928e8c", road: "#c8c4ba", cliff: "#4c5058", beyond: "#585868" },
};
/** Its colour from above, and that of what it carries: a roof, stripes, fronds or a top. */
const PROP_COLOURS: Readonly<Partial<Record<Prop["kind"], readonly [string, string]>>> = {
  house: ["#a8906c", "#f8f0de"],
  stall: ["#c9573f", "#f8f0de"],
  tent: ["#b83428", "#f8f0de"],
  well: ["#f8f0de", "#2aa9c0"],
  pond: ["#2aa9c0", "#58cfdc"],
  palms: ["#2f6a3a", "#62ac4c"],
  cliff: ["#94402e", "#cc7448"],
  blocks: ["#b89868", "#e6d8bc"],
  crane: ["#7c5230", "#b08858"],
  barricade: ["#7c5230", "#b08858"],
  wall: ["#464a52", "#70747c"],
  tower: ["#383c45", "#8c909c"],
};
const STONE = ["#6f6a66", "#a09890"] as const;
const MASONRY = ["#55504c", "#e2dccc"] as const;
const TIMBER = ["#5c3c20", "#c09058"] as const;
const BREAKABLE = ["#5c1810", "#ff8a3c"] as const;
const ROUND: readonly Prop["kind"][] = ["well", "pond", "palms", "rock", "pillar", "rubble"];
const SHADOW = { colour: "rgb(20 24 30 / 0.3)", offsetM: 0.5, bridgeOffsetM: 1.6 };
const SIZE_PX = 1280;
/** A chart shows this much more than the level, so that a marker at its edge is whole. */
const MARGIN = 1.08;
const OUTLINE_M = 0.35;
const ROAD_M = 2.6;
const TREAD_M = 1.2;

type Pen = CanvasRenderingContext2D;

function fill(pen: Pen, colour: string, x: number, z: number, width: number, depth: number, corner = 0): void {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.roundRect(x - width / 2, z - depth / 2, width, depth, corner);
  pen.fill();
}

type Footprint = Pick<Prop, "at" | "width_m" | "depth_m" | "turn_deg">;

/** Paints a thing's shadow, and then the thing itself round the origin, turned as it stands. */
function paintAt(pen: Pen, thing: Footprint, shadowM: number, corner: number, paint: () => void): void {
  const { at, width_m, depth_m, turn_deg } = thing;
  const turned = (offsetM: number, draw: () => void): void => {
    pen.save();
    pen.translate(at.x + offsetM, at.z + offsetM);
    pen.rotate((turn_deg * Math.PI) / 180);
    draw();
    pen.restore();
  };
  turned(shadowM, () => fill(pen, SHADOW.colour, 0, 0, width_m, depth_m, corner));
  turned(0, paint);
}

function paintFronds(pen: Pen, colour: string, spanM: number): void {
  pen.fillStyle = colour;
  pen.beginPath();
  for (let tip = 0; tip < 14; tip++) {
    const [angle, reachM] = [(tip * Math.PI) / 7, spanM * (tip % 2 ? 0.25 : 0.85)];
    pen.lineTo(Math.sin(angle) * reachM, Math.cos(angle) * reachM);
  }
  pen.fill();
}

function paintProp(pen: Pen, prop: Prop): void {
  const { kind, width_m, depth_m } = prop;
  const [base, top] = PROP_COLOURS[kind] ?? STONE;
  const span = Math.min(width_m, depth_m);
  const corner = ROUND.includes(kind) ? span * 0.45 : 0;
  paintAt(pen, prop, SHADOW.offsetM, corner, () => {
    fill(pen, base, 0, 0, width_m, depth_m, corner);
    if (kind === "stall" || kind === "tent")
      for (const share of [-0.3, 0, 0.3]) fill(pen, top, 0, share * depth_m, width_m, depth_m * 0.14);
    else if (kind === "palms") paintFronds(pen, top, span);
    else fill(pen, top, 0, 0, width_m - span * 0.25, depth_m - span * 0.25, corner);
  });
}

function paintPlatform(pen: Pen, platform: Platform): void {
  const { kind, width_m, depth_m, thickness_m } = platform;
  const [outline, top] = kind === "bridge" || kind === "deck" ? TIMBER : MASONRY;
  paintAt(pen, platform, thickness_m === undefined ? SHADOW.offsetM : SHADOW.bridgeOffsetM, 0, () => {
    fill(pen, outline, 0, 0, width_m, depth_m);
    fill(pen, top, 0, 0, width_m - 2 * OUTLINE_M, depth_m - 2 * OUTLINE_M);
    if (kind !== "stairs" && kind !== "bridge") return;
    for (let z = TREAD_M - depth_m / 2; z < depth_m / 2; z += TREAD_M)
      fill(pen, SHADOW.colour, 0, z, width_m, OUTLINE_M);
  });
}

function paintStructure(pen: Pen, structure: Structure): void {
  const { width_m, depth_m } = structure;
  paintAt(pen, structure, SHADOW.offsetM, 0, () => {
    fill(pen, BREAKABLE[0], 0, 0, width_m + 2 * OUTLINE_M, depth_m + 2 * OUTLINE_M);
    fill(pen, BREAKABLE[1], 0, 0, width_m, depth_m);
  });
}

function paintLadder(pen: Pen, ladder: LevelRecord["ladders"][number]): void {
  const [width_m, depth_m] = [1.8, 2.8];
  paintAt(pen, { ...ladder, width_m, depth_m }, 0, 0, () => {
    fill(pen, TIMBER[0], 0, 0, width_m, depth_m);
    for (const z of [-0.9, 0, 0.9]) fill(pen, "#ffe9a8", 0, z, width_m - 0.6, 0.5);
  });
}

/** What stands in the level now, from the lowest top to the highest, so that a bridge covers what is under it. */
function paintSolids(pen: Pen, level: Level): void {
  const { props, platforms, structures, ladders } = level.record;
  const isFallen = ({ id }: Structure): boolean => level.fallen.includes(id);
  const floors = [...platforms, ...structures.filter(isFallen).flatMap(({ leaves }) => leaves)];
  const topOf = (thing: Prop | Structure): number => level.baseOf(thing) + thing.height_m;
  const layers = [
    ...floors.map((each) => ({ topM: each.top_m + each.rise_m, paint: () => paintPlatform(pen, each) })),
    ...props.map((each) => ({ topM: topOf(each), paint: () => paintProp(pen, each) })),
    ...structures.flatMap((each) =>
      isFallen(each) ? [] : { topM: topOf(each), paint: () => paintStructure(pen, each) },
    ),
  ];
  for (const { paint } of layers.sort((a, b) => a.topM - b.topM)) paint();
  for (const ladder of ladders)
    if (level.ladders.some(({ x, z }) => x === ladder.at.x && z === ladder.at.z)) paintLadder(pen, ladder);
}

/** The side of a level's chart. */
export function chartSpanM(level: LevelRecord): number {
  return 2 * level.half_size_m * MARGIN;
}

/** Fills a square canvas with the level from above. */
export function paintChart(canvas: HTMLCanvasElement, level: Level): void {
  canvas.width = canvas.height = SIZE_PX;
  const pen = canvas.getContext("2d");
  if (!pen) return;
  const { record } = level;
  const colours = GROUNDS[outdoorThemeOf(record)];
  const [spanM, halfM] = [chartSpanM(record), record.half_size_m];
  pen.setTransform(SIZE_PX / spanM, 0, 0, SIZE_PX / spanM, SIZE_PX / 2, SIZE_PX / 2);
  fill(pen, colours.beyond, 0, 0, spanM, spanM);
  pen.drawImage(reliefOf(level.ground, colours), -halfM, -halfM, 2 * halfM, 2 * halfM);
  pen.lineCap = pen.lineJoin = "round";
  pen.strokeStyle = colours.road;
  pen.globalAlpha = 0.6;
  pen.lineWidth = ROAD_M;
  pen.beginPath();
  for (const { through } of record.paths)
    through.forEach(({ x, z }, nth) => (nth === 0 ? pen.moveTo(x, z) : pen.lineTo(x, z)));
  pen.stroke();
  pen.globalAlpha = 1;
  paintSolids(pen, level);
}
