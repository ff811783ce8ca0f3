import type { Platform } from "../../../data/schemas/level.ts";
import { PARAPET, parapetsOf, solidOfPlatform } from "../../../world/level/build.ts";
import { CUTOUT_GROUPS } from "../../gpu/shading.ts";
import { blend, shaded, type Triple } from "../../maths.ts";
import { Frame, posts, type PieceFinish } from "./frame.ts";
import { FOOT_M, middles } from "./lot.ts";
import type { LevelPlan } from "./plan.ts";

const STEP_RISE_M = 0.24;
/** The slab that tops a wall. */
const CAP_M = 0.3;
/** Nothing that a body passes through hangs lower than this over a floor. */
const HEADROOM_M = 2.4;
const SPAN_M = 6;

function stoneOf({ plan }: Frame, shade = 1): Triple {
  return shaded(plan.style.masonry[0], 1.06 * shade);
}

export function timberOf({ plan }: Frame, shade = 1): Triple {
  return shaded(blend(plan.paints.wood, plan.paints.sand, 0.3), 1.1 * shade);
}

/** The mass under a top, on a darker plinth that stays when the rest is cut out of the view. */
function body(frame: Frame, lift: number, finish: PieceFinish): void {
  const { height, solid } = frame;
  frame.box("cube", { lift, height: Math.max(0.05, height + lift) }, finish);
  const plinthM = FOOT_M - frame.dropAt(0, 0);
  if (solid.thicknessM === Infinity && solid.slope === 0 && plinthM < -1)
    frame.box("cube", { grow: 0.1, lift: plinthM, height: height + plinthM }, { ...finish, shade: 0.88 });
}

function rampart(frame: Frame): void {
  const { plan, dice } = frame;
  body(frame, -CAP_M, { dye: stoneOf(frame), pattern: "courses" });
  frame.box("cube", { grow: 0.09, height: CAP_M }, { dye: stoneOf(frame, 1.04), pattern: "courses" });
  frame.rim(3.2).forEach((place, index) => {
    const { east, north, yaw } = place;
    const exposedM = frame.exposedAt(place);
    const [x, , z] = frame.place(east, north);
    if (exposedM < 2.8 || plan.level.ladders.some(({ at }) => Math.hypot(at.x - x, at.z - z) < 1.4)) return;
    if (index % 6 < 2 && dice() < 0.8) frame.put("banner", east, north, -3.35, { yaw, scale: 1.3 });
    else
      for (let lift = -2; lift > 1 - exposedM; lift -= 3)
        frame.put("slit", east, north, lift, { yaw, dye: stoneOf(frame, 1.07) });
  });
  for (const place of frame.rim(1.3))
    if (frame.exposedAt(place) > HEADROOM_M)
      frame.put("corbel", place.east, place.north, -CAP_M, { yaw: place.yaw, dye: stoneOf(frame, 1.02) });
}

function tower(frame: Frame): void {
  const { plan, width, depth, height, group } = frame;
  rampart(frame);
  const quoin = { width: 0.7, depth: 0.7, lift: -CAP_M, height: Math.max(0.05, height - CAP_M) };
  for (const east of [0.27 - width / 2, width / 2 - 0.27])
    for (const north of [0.27 - depth / 2, depth / 2 - 0.27])
      frame.box("cube", { ...quoin, east, north }, { dye: stoneOf(frame, 1.01), pattern: "courses" });
  if (height > 4) frame.box("cube", { grow: 0.03, lift: -0.75, height: 0.2 }, { dye: plan.style.trim[0], shade: 1.15 });
  plan.put({ piece: "standard", at: frame.place(width / 2 - 0.15, depth / 2 - 0.15), scale: 0.9, group });
}

/** Earth held by walls of fieldstone, with a kerb round its paving. */
function terrace(frame: Frame): void {
  const { style } = frame.plan;
  body(frame, -0.2, { dye: shaded(blend(style.masonry[0], style.rock[0], 0.4), 1.08), pattern: "fieldstone" });
  frame.box("cube", { grow: 0.07, height: 0.2 }, { dye: stoneOf(frame, 1.07) });
  const paving = shaded(blend(style.soil[1], style.masonry[0], 0.55), 1.04);
  frame.box("cube", { grow: -0.35, lift: 0.012, height: 0.1 }, { dye: paving, pattern: "courses" });
}

/** The middle of each tread is on the ramp that feet follow. A thin flight is of wood. */
function stairs(frame: Frame): void {
  const { solid, width, depth } = frame;
  const wooden = solid.thicknessM < 0.45;
  const dyeOf = wooden ? timberOf : stoneOf;
  const treads = middles(depth, Math.min(1.2, STEP_RISE_M / solid.slope));
  const [treadM, riseM] = [depth / treads.length, (solid.slope * depth) / treads.length];
  const height = Math.max(0.05, frame.height - riseM / 2);
  frame.box("cube", { lift: -riseM / 2 - 0.01, height }, { dye: dyeOf(frame), pattern: wooden ? "planks" : "courses" });
  treads.forEach((north, step) =>
    frame.put("step", 0, north, -riseM - 0.02, {
      scale: [width - 0.04, riseM + 0.02, treadM],
      dye: dyeOf(frame, step % 2 ? 1.06 : 1.01),
    }),
  );
  for (const east of [0.12 - width / 2, width / 2 - 0.12])
    frame.box("cube", { east, width: 0.3, lift: riseM / 2 + 0.03, height: riseM + 0.2 }, { dye: dyeOf(frame, 1.06) });
  if (wooden) stilts(frame);
}

function ramp(frame: Frame): void {
  if (frame.solid.thicknessM < Infinity) {
    deck(frame);
    return;
  }
  body(frame, -0.15, { dye: stoneOf(frame, 0.96), pattern: "fieldstone" });
  frame.box("cube", { grow: 0.04, height: 0.15 }, { dye: stoneOf(frame, 1.01), pattern: "fieldstone" });
  for (const east of [0.12 - frame.width / 2, frame.width / 2 - 0.12])
    frame.box("cube", { east, width: 0.36, lift: 0.05, height: 0.26 }, { dye: stoneOf(frame, 1.07) });
}

/** Piers stand only where nobody can walk, since they are not solid. Arches spring from them and from both ends. */
function arches(frame: Frame): void {
  const { plan, solid, length, breadth } = frame;
  const { ground } = plan.geometry;
  const stone = { dye: stoneOf(frame), pattern: "courses", overhead: true } as const;
  const underM = (alongM: number): number => frame.dropAt(...frame.along(alongM, 0)) - solid.thicknessM;
  const isWalked = (alongM: number): boolean =>
    [-0.5, 0, 0.5].some((side) => {
      const [x, y, z] = frame.place(...frame.along(alongM, side * breadth));
      return (
        ground.isWalkable(x, z) ||
        y - frame.dropAt(...frame.along(alongM, side * breadth)) > ground.heightAt(x, z) + 0.1
      );
    });
  const joints = posts(length, SPAN_M);
  const piers = joints.filter((alongM, index) => index % (joints.length - 1) === 0 || !isWalked(alongM));
  piers.forEach((alongM, index) => {
    const pier = { ...frame.strip(alongM, 0, 1, breadth + 0.3), lift: -solid.thicknessM / 2 };
    if (Math.abs(alongM) < length / 2 - 0.1) frame.box("cube", { ...pier, height: underM(alongM) + 2 }, stone);
    for (const next of [piers[index - 1], piers[index + 1]]) {
      if (next === undefined) continue;
      const [way, reachM] = [Math.sign(next - alongM), Math.min(Math.abs(next - alongM) / 2, SPAN_M)];
      const checked = [0.15, 0.5].map((share) => alongM + way * reachM * share);
      const dropM = Math.min(reachM * 0.8, ...checked.map((at) => (isWalked(at) ? underM(at) - HEADROOM_M : Infinity)));
      if (dropM < 0.3) continue;
      const yaw = (frame.width > frame.depth ? 0 : Math.PI / 2) + (way < 0 ? Math.PI : 0);
      const [east, north] = frame.along(alongM, 0);
      const box = { east, north, width: reachM, depth: breadth - 0.06, lift: 0.02 - solid.thicknessM, height: dropM };
      frame.box("spandrel", box, { ...stone, yaw });
    }
  });
}

function bridge(frame: Frame): void {
  const capM = Math.min(CAP_M, frame.solid.thicknessM / 2);
  body(frame, -capM, { dye: stoneOf(frame), pattern: "courses" });
  frame.box("cube", { grow: 0.1, height: capM }, { dye: stoneOf(frame, 1.07) });
  const roadway = { ...frame.strip(0, 0, frame.length, frame.breadth - 0.7), lift: 0.012, height: 0.1 };
  frame.box("cube", roadway, { dye: stoneOf(frame, 1.01), pattern: "fieldstone" });
  if (frame.solid.thicknessM < Infinity) arches(frame);
}

/** Posts down to the floor along both long sides. They are braced where `braced`, and else only above the head. */
export function stilts(frame: Frame, braced = false): void {
  const dye = timberOf(frame, 0.78);
  const places = posts(frame.length - 0.26, 3);
  for (const acrossM of [0.1 - frame.breadth / 2, frame.breadth / 2 - 0.1])
    places.forEach((alongM, index) => {
      const [east, north] = frame.along(alongM, acrossM);
      const dropM = frame.dropAt(east, north);
      if (dropM < 0.3) return;
      frame.put("cube", east, north, -dropM - 0.4, { scale: [0.26, dropM + 0.36, 0.26], dye });
      const lowM = braced ? dropM - 0.3 : Math.min(0.9, dropM - 1.9);
      for (const next of [places[index - 1], places[index + 1]])
        if (next !== undefined && lowM > 0.5) {
          const to = frame.along(braced ? next : alongM + Math.sign(next - alongM) * 0.8, acrossM);
          frame.beam([east, north, -lowM], [...to, -0.3], next > alongM ? 0.14 : 0.12, dye);
        }
    });
}

/** One that reaches down to the ground is boarded in. */
export function deck(frame: Frame): void {
  const { width, depth, height } = frame;
  // Planks lie across the way that it is walked.
  const across = width > depth ? { size: { width: depth, depth: width }, yaw: Math.PI / 2 } : { size: {}, yaw: 0 };
  frame.box("cube", { ...across.size, height: 0.1 }, { dye: timberOf(frame, 1.2), pattern: "planks", yaw: across.yaw });
  frame.box(
    "cube",
    { grow: -0.08, lift: -0.1, height: Math.max(0.05, height - 0.1) },
    { dye: timberOf(frame, 0.82), pattern: "planks" },
  );
  stilts(frame);
}

/** Fallen blocks, sunk so far into the heap that feet do not pass through much of them. */
function rubble(frame: Frame): void {
  const { plan, solid, width, depth, dice } = frame;
  const { masonry, soil } = plan.style;
  frame.box("cube", { height: frame.height }, { dye: blend(masonry[0], soil[0], 0.4), pattern: "fieldstone" });
  const block = (east: number, north: number, lift: number, sizeM: number): void =>
    frame.put("ashlar", east, north, lift - sizeM * 0.6, {
      scale: [sizeM * dice(1, 1.5), sizeM * 0.6, sizeM],
      yaw: dice(0, 3),
      slope: { x: solid.slope * solid.eastZ + dice(-0.25, 0.25), z: dice(-0.25, 0.25) - solid.slope * solid.eastX },
      dye: stoneOf(frame, dice(0.9, 1.12)),
    });
  for (let count = Math.min(40, width * depth * 0.7); count > 0; count--)
    block(dice(-0.45, 0.45) * width, dice(-0.45, 0.45) * depth, dice(0.03, 0.12), dice(0.35, 0.7));
  for (const place of frame.rim(1.3, 0.2))
    for (let lift = 0.1; lift > 0.2 - Math.min(4, frame.exposedAt(place)); lift -= 0.9)
      block(place.east, place.north, lift, dice(0.7, 1));
}

/** A low wall with merlons. */
export function battlement(frame: Frame): void {
  const { length, breadth } = frame;
  const dye = stoneOf(frame, 1.05);
  frame.box("cube", { grow: 0.02, lift: -0.35, height: PARAPET.heightM - 0.3 }, { dye, pattern: "courses" });
  for (const alongM of middles(length, 1.2)) {
    const strip = frame.strip(alongM, 0, Math.min(0.72, length), breadth + 0.1);
    frame.box("cube", { ...strip, lift: 0.02, height: 0.38 }, { dye, shade: 1.06 });
    frame.box(
      "cube",
      { ...frame.strip(alongM, 0, Math.min(0.38, length), breadth + 0.1), lift: 0.2, height: 0.18 },
      { dye, shade: 1.1 },
    );
  }
}

function copedWall(frame: Frame): void {
  frame.box("cube", { lift: -0.14, height: PARAPET.heightM }, { dye: stoneOf(frame), pattern: "courses" });
  frame.box("cube", { grow: 0.05, height: 0.14 }, { dye: stoneOf(frame, 1.1) });
}

export function railing(frame: Frame): void {
  const { length } = frame;
  for (const alongM of posts(length - 0.16, 1.5))
    frame.box("cube", { ...frame.strip(alongM, 0, 0.16, 0.16), lift: 0.08, height: 1 }, { dye: timberOf(frame, 0.9) });
  for (const lift of [0, -0.42])
    frame.box("cube", { ...frame.strip(0, 0, length, 0.09), lift, height: 0.13 }, { dye: timberOf(frame, 1.15) });
}

type FrameBuilder = (frame: Frame) => void;

const KINDS: Readonly<Record<Platform["kind"], readonly [body: FrameBuilder, parapet: FrameBuilder]>> = {
  rampart: [rampart, battlement],
  tower: [tower, battlement],
  terrace: [terrace, copedWall],
  stairs: [stairs, copedWall],
  ramp: [ramp, copedWall],
  bridge: [bridge, copedWall],
  deck: [deck, railing],
  rubble: [rubble, copedWall],
};

/** Each `index` has a size of its own, by millimetres, so that platforms which overlap never share a face. */
export function planPlatform(plan: LevelPlan, platform: Platform, index: number): void {
  const [build, buildParapet] = KINDS[platform.kind];
  const solid = solidOfPlatform(platform);
  const extraM = 0.003 + (index % 7) * 0.0023;
  const { topM, halfWidthM, halfDepthM, slope, thicknessM } = solid;
  const drawn = { ...solid, topM: topM + extraM, halfWidthM: halfWidthM + extraM, halfDepthM: halfDepthM + extraM };
  const wooden = platform.kind === "ramp" ? thicknessM < Infinity : platform.kind === "stairs" && thicknessM < 0.45;
  build(new Frame(plan, drawn, slope > 0 ? CUTOUT_GROUPS.steps : CUTOUT_GROUPS.solid));
  parapetsOf(solid, platform.parapets, plan.level.ladders).forEach((parapet, nth) =>
    (wooden ? railing : buildParapet)(
      new Frame(plan, { ...parapet, topM: parapet.topM + extraM + nth * 0.003 }, CUTOUT_GROUPS.solid),
    ),
  );
}
