// Draws the primitives that an effect builds a missile from. `missiles.ts` works out where the missile is.
import { Vector3 } from "three";
import { TAU } from "../../combat/exact-math.ts";
import type { MissilePart } from "../../data/schemas/visual-effect.ts";
import type { Position3 } from "../../data/schemas/fields.ts";
import type { Attack } from "../../world/state.ts";
import { toSeconds } from "../../world/time.ts";
import type { Brushes } from "../effects/brushes.ts";
import { colourOfPaint } from "../effects/colours.ts";
import { DECAL } from "../effects/decals.ts";
import { SPRITE } from "../effects/sprites.ts";
import type { Actor } from "../fighters/actor.ts";
import { BOULDER, type Cast } from "../fighters/cast.ts";
import { mix, type Triple } from "../maths.ts";

/** A missile at one moment. */
export interface MissileFlight {
  readonly attack: Attack;
  readonly maker: Actor | undefined;
  readonly tick: number;
  /** The share of its way that it has come. */
  readonly flown: number;
  /** Where it is after a share of its way. `sizeM` is its radius, by which a lob stays clear of the floor. */
  readonly pointAt: (share: number, sizeM: number) => Position3;
  /** The radius of what it hurts, and of a ball that suits that. */
  readonly widthM: number;
  readonly ballM: number;
}

const PUFFS = 8;
const point = new Vector3();

function drawOrb(
  { sprites, paints }: Brushes,
  { x, y, z }: Position3,
  size: number,
  colour: Triple,
  tick: number,
): void {
  sprites
    .add(SPRITE.glow, x, y, z, size * 2.6)
    .paint(colour, 1)
    .light(0.5, 0.5);
  sprites.add(SPRITE.puff, x, y, z, size * 0.6, tick * 0.2).paint(colour, 1);
  sprites
    .add(SPRITE.star, x, y, z, size * 1.7, tick * 0.25)
    .paint(colour, 1)
    .light(0.5, 0.3);
  // A giant one has a dark heart, or it would pass for an open core.
  if (size > 1)
    sprites
      .add(SPRITE.puff, x, y, z, size * 0.55, -tick * 0.1)
      .paint(paints.shadow, 1)
      .light(1, 0);
}

/** A dust devil. Its foot is a bolt's height below `at`. */
function drawFunnel(
  { sprites, decals, paints }: Brushes,
  at: Position3,
  radius: number,
  colour: Triple,
  tick: number,
): void {
  const { x, z } = at;
  for (let tier = 0; tier < 12; tier++) {
    const [y, out, angle] = [at.y - 0.95 + tier * 0.36, radius * mix(0.45, 1.25, tier / 11), tick * 0.3 + tier * 2.4];
    decals
      .add(DECAL.arc, x, y, z, out * 1.3, 0.62, angle)
      .spread(0.05)
      .paint(tier % 2 ? paints.white : colour, 0.9);
    for (const way of [-0.5, 0.5])
      sprites
        .add(SPRITE.puff, x + Math.sin(angle) * out * way, y, z + Math.cos(angle) * out * way, out * 0.55, angle)
        .paint(tier % 2 ? paints.cliff : paints.wood, 0.7);
  }
}

function drawSmoke(
  { sprites }: Brushes,
  flight: MissileFlight,
  sizeM: number,
  thickness: number,
  lengthShare: number,
  colour: Triple,
): void {
  for (let puff = PUFFS; puff > 0; puff--) {
    const share = flight.flown - (puff / PUFFS) * lengthShare;
    if (share <= 0) continue;
    const { x, y, z } = flight.pointAt(share, sizeM);
    sprites
      .add(SPRITE.puff, x, y, z, sizeM * (1 - puff / 10) * thickness, puff + flight.tick * 0.1)
      .paint(colour, 0.7 - puff * 0.06);
  }
}

function drawStone(brushes: Brushes, cast: Cast, flight: MissileFlight): void {
  const { attack, maker, tick, flown, widthM } = flight;
  const body = maker?.fighter.body;
  const thrown = body !== undefined && body.model !== BOULDER;
  // Nobody throws what he could not lift.
  const size = thrown ? Math.min(widthM, body.height_m * (body.steady ? 0.3 : 0.12)) : widthM;
  drawSmoke(brushes, flight, size, 1, 0.2, brushes.paints[thrown && attack.side === "neutral" ? "fire" : "beach"]);
  cast.drawBoulder(point.copy(flight.pointAt(flown, size)), size, tick + attack.id * 10);
}

/** A flat shape that ends at the missile and points along its flight. A tail is no longer than the way flown. */
function layBehind({ decals }: Brushes, flight: MissileFlight, kind: number, halfWidth: number, lengthM: number): void {
  const { flown, ballM, pointAt } = flight;
  const [tip, before, start] = [pointAt(flown, ballM), pointAt(flown - 0.01, ballM), pointAt(0, ballM)];
  const [dx, dz] = [tip.x - before.x, tip.z - before.z];
  const [yaw, slope] = [Math.atan2(dx, dz), (tip.y - before.y) / Math.max(0.01, Math.hypot(dx, dz))];
  const mostM = kind === DECAL.streak ? Math.hypot(tip.x - start.x, tip.z - start.z) : Infinity;
  const half = Math.min(lengthM / Math.hypot(1, slope), mostM) / 2 + 0.01;
  decals.add(
    kind,
    tip.x - Math.sin(yaw) * half,
    tip.y - slope * half,
    tip.z - Math.cos(yaw) * half,
    halfWidth,
    0,
    yaw,
    half,
    slope,
  );
}

function drawSprite(
  { sprites }: Brushes,
  part: Extract<MissilePart, { kind: "sprite" }>,
  flight: MissileFlight,
  colour: Triple,
): void {
  const { size_m = flight.ballM, rise_m = 0, spin_dps = 0, sway_deg = 0, alpha = 1 } = part;
  const { x, y, z } = flight.pointAt(flight.flown, flight.ballM);
  const degrees = spin_dps * toSeconds(flight.tick) + sway_deg * Math.sin(flight.tick * 0.6);
  sprites.add(SPRITE[part.sprite], x, y + rise_m, z, size_m, (degrees / 360) * TAU, part.stretch).paint(colour, alpha);
  if (part.bright) sprites.light();
}

export function drawMissilePart(brushes: Brushes, cast: Cast, part: MissilePart, flight: MissileFlight): void {
  const { attack, maker, tick, flown, widthM, ballM } = flight;
  if (part.player_only && attack.side !== "player") return;
  if (part.kind === "stone") {
    drawStone(brushes, cast, flight);
    return;
  }
  const colour = colourOfPaint(brushes.paints, part.paint, maker);
  switch (part.kind) {
    case "sprite":
      drawSprite(brushes, part, flight, colour);
      break;
    case "streak":
      layBehind(brushes, flight, DECAL.streak, part.size_m ?? widthM * 1.1, part.length_m);
      brushes.decals.paint(colour, part.alpha ?? 1);
      break;
    case "arrow":
      layBehind(brushes, flight, DECAL.dart, 0.2, 1.3);
      brushes.decals.paint(colour, 1);
      break;
    case "smoke":
      drawSmoke(brushes, flight, part.size_m ?? ballM, 0.6, part.length_share, colour);
      break;
    case "orb":
      drawOrb(brushes, flight.pointAt(flown, ballM), part.size_m ?? ballM, colour, tick);
      break;
    case "funnel":
      drawFunnel(brushes, flight.pointAt(flown, ballM), widthM, colour, tick);
  }
}
