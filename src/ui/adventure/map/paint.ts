import type { Land, Prop } from "../../../data/schemas/land.ts";

export const GROUNDS: Readonly<Record<Land["theme"], { readonly ground: string; readonly road: string }>> = {
  town: { ground: "#cdb58c", road: "#c4825a" },
  oasis: { ground: "#d6b474", road: "#f3e1b4" },
  quarry: { ground: "#b9835f", road: "#e6c8a2" },
  keep: { ground: "#858889", road: "#bcbcb6" },
};
const STONE = "#6f6a66";
const PROP_COLOURS: Readonly<Partial<Record<Prop["kind"], string>>> = {
  house: "#f4ead6",
  stall: "#c9573f",
  tent: "#c9573f",
  well: "#2aa9c0",
  pond: "#2aa9c0",
  palms: "#3f8244",
  cliff: "#86402c",
  blocks: "#e6dfd0",
  crane: "#7c5230",
  barricade: "#7c5230",
  wall: "#464a52",
  tower: "#383c45",
};
const ROUND: readonly Prop["kind"][] = ["well", "pond", "palms", "rock", "pillar", "rubble"];
const SHADOW_M = 0.45;
export const BEYOND = "#10394a";

/** The ground from above, on a canvas whose unit is a metre and whose origin is the land's centre. */
export function paintLand(pen: CanvasRenderingContext2D, land: Land, props: readonly Prop[]): void {
  const { ground, road } = GROUNDS[land.theme];
  const half = land.half_size_m;
  pen.fillStyle = ground;
  pen.beginPath();
  pen.roundRect(-half - 1, -half - 1, 2 * half + 2, 2 * half + 2, 2);
  pen.fill();
  pen.lineCap = pen.lineJoin = "round";
  pen.strokeStyle = road;
  for (const { width_m, through } of land.paths) {
    pen.lineWidth = width_m;
    pen.beginPath();
    for (const { x, z } of through) pen.lineTo(x, z);
    pen.stroke();
  }
  for (const offset of [SHADOW_M, 0]) {
    for (const { kind, at, width_m, depth_m } of props) {
      const corner = ROUND.includes(kind) ? Math.min(width_m, depth_m) * 0.4 : 0.25;
      pen.fillStyle = offset > 0 ? "rgb(20 24 30 / 0.35)" : (PROP_COLOURS[kind] ?? STONE);
      pen.beginPath();
      pen.roundRect(at.x - width_m / 2 + offset, at.z - depth_m / 2 + offset, width_m, depth_m, corner);
      pen.fill();
    }
  }
}
