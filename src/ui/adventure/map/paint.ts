import { outdoorThemeOf, type OutdoorTheme } from "../../../data/levels.ts";
import type { LevelRecord, Prop } from "../../../data/schemas/level.ts";

interface Ground {
  readonly ground: string;
  readonly road: string;
  /** What closes the level, and what lies beyond that. */
  readonly rim: string;
  readonly beyond: string;
}

export const GROUNDS: Readonly<Record<OutdoorTheme, Ground>> = {
  town: { ground: "#dcc69c", road: "#c4825a", rim: "#a89070", beyond: "#2796b4" },
  oasis: { ground: "#dcba78", road: "#f6e6bc", rim: "#bc8454", beyond: "#c89c58" },
  quarry: { ground: "#cfa67c", road: "#efd8b4", rim: "#b85434", beyond: "#86402c" },
  keep: { ground: "#928e8c", road: "#c8c4ba", rim: "#464a52", beyond: "#585868" },
};
/** Its colour from above, and that of what it carries: a roof, stripes, fronds or a top. */
const PROP_COLOURS: Readonly<Partial<Record<Prop["kind"], readonly [string, string]>>> = {
  house: ["#f8f0de", "#1f86c8"],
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
const ROUND: readonly Prop["kind"][] = ["well", "pond", "palms", "rock", "pillar", "rubble"];
const SHADOW = { colour: "rgb(20 24 30 / 0.3)", offsetM: 0.5 };
const SIZE_PX = 900;
/** A chart shows this much more than the level, so that a marker at its edge is whole. */
const MARGIN = 1.14;
/** The golden angle spreads specks evenly, and never in rows. */
const SPECK_TURN_RAD = 2.39996;

type Pen = CanvasRenderingContext2D;

function fill(pen: Pen, colour: string, x: number, z: number, width: number, depth: number, corner = 0): void {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.roundRect(x - width / 2, z - depth / 2, width, depth, corner);
  pen.fill();
}

function paintProp(pen: Pen, { kind, at: { x, z }, width_m, depth_m }: Prop): void {
  const [base, top] = PROP_COLOURS[kind] ?? STONE;
  const span = Math.min(width_m, depth_m);
  const corner = ROUND.includes(kind) ? span * 0.45 : 0.25;
  fill(pen, SHADOW.colour, x + SHADOW.offsetM, z + SHADOW.offsetM, width_m, depth_m, corner);
  fill(pen, base, x, z, width_m, depth_m, corner);
  if (kind === "house" || kind === "tower") fill(pen, top, x, z, span * 0.5, span * 0.5);
  else if (kind === "stall" || kind === "tent")
    for (const share of [-0.3, 0, 0.3]) fill(pen, top, x, z + share * depth_m, width_m, depth_m * 0.14);
  else if (kind === "palms") {
    pen.fillStyle = top;
    pen.beginPath();
    for (let tip = 0; tip < 14; tip++) {
      const [angle, reachM] = [(tip * Math.PI) / 7, span * (tip % 2 ? 0.25 : 0.85)];
      pen.lineTo(x + Math.sin(angle) * reachM, z + Math.cos(angle) * reachM);
    }
    pen.fill();
  } else fill(pen, top, x, z, width_m - span * 0.35, depth_m - span * 0.35, corner);
}

/** The side of a land's chart. */
export function chartSpanM(level: LevelRecord): number {
  return 2 * level.half_size_m * MARGIN;
}

/** Fills a square canvas with the ground from above. */
export function paintChart(canvas: HTMLCanvasElement, level: LevelRecord, props: readonly Prop[]): void {
  canvas.width = canvas.height = SIZE_PX;
  const pen = canvas.getContext("2d");
  if (!pen) return;
  const { ground, road, rim, beyond } = GROUNDS[outdoorThemeOf(level)];
  const [spanM, sideM] = [chartSpanM(level), level.half_size_m * 2];
  pen.setTransform(SIZE_PX / spanM, 0, 0, SIZE_PX / spanM, SIZE_PX / 2, SIZE_PX / 2);
  fill(pen, beyond, 0, 0, spanM, spanM);
  fill(pen, rim, 0, 0, sideM + 2.4, sideM + 2.4, 3);
  fill(pen, ground, 0, 0, sideM + 0.4, sideM + 0.4, 2);
  for (let speck = 0; speck < 400; speck++) {
    const [angle, reachM] = [speck * SPECK_TURN_RAD, Math.sqrt(speck / 800) * spanM];
    const colour = speck % 3 ? "rgb(60 30 10 / 0.09)" : "rgb(255 255 255 / 0.14)";
    fill(pen, colour, Math.sin(angle) * reachM, Math.cos(angle) * reachM, 0.8 + (speck % 5) * 0.3, 0.4, 0.2);
  }
  pen.lineCap = pen.lineJoin = "round";
  for (const kerbM of [0.6, 0])
    for (const { width_m, through } of level.paths) {
      pen.strokeStyle = kerbM > 0 ? SHADOW.colour : road;
      pen.lineWidth = width_m + kerbM;
      pen.beginPath();
      for (const { x, z } of through) pen.lineTo(x, z);
      pen.stroke();
    }
  for (const prop of props) paintProp(pen, prop);
}
