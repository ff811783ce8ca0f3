import { MAX_SLOPE, type Heightfield } from "../../../world/level/heightfield.ts";

/** Along one side of the picture. */
const SIZE_PX = 512;
/** The light comes from the north-west. A slope is measured over this distance to each side. */
const LIGHT = { probeM: 0.5, strength: 0.3, most: 0.3 };
/** Ground is this much lighter for each metre of height, up to `most`. */
const HEIGHT_TINT = { perM: 0.02, most: 0.24 };
const CONTOUR = { everyM: 2, shade: 0.93 };
const WATER = { shallow: "#7fdce0", deep: "#2090b8" };

type Rgb = readonly [number, number, number];

function rgbOf(hex: string): Rgb {
  const value = Number.parseInt(hex.slice(1), 16);
  return [value >> 16, (value >> 8) & 255, value & 255];
}

function within(value: number, most: number): number {
  return Math.max(-most, Math.min(most, value));
}

function shadeAt(terrain: Heightfield, x: number, z: number, pixelM: number): number {
  const heightM = terrain.heightAt(x, z);
  const { probeM, strength, most } = LIGHT;
  const rise = (terrain.heightAt(x + probeM, z + probeM) - terrain.heightAt(x - probeM, z - probeM)) / (2 * probeM);
  const band = (metres: number): number => Math.round(metres / CONTOUR.everyM - 0.25);
  const onContour = band(heightM) !== band(terrain.heightAt(x + pixelM, z + pixelM));
  const lit = 1 + within(rise * strength, most) + within(heightM * HEIGHT_TINT.perM, HEIGHT_TINT.most);
  return onContour ? lit * CONTOUR.shade : lit;
}

const painted = new WeakMap<Heightfield, HTMLCanvasElement>();

/** The terrain from above as shaded relief, with its cliffs and its water. It is painted once for each terrain. */
export function reliefOf(terrain: Heightfield, colours: { ground: string; cliff: string }): HTMLCanvasElement {
  const known = painted.get(terrain);
  if (known) return known;
  const [ground, cliff] = [rgbOf(colours.ground), rgbOf(colours.cliff)];
  const [shallow, deep] = [rgbOf(WATER.shallow), rgbOf(WATER.deep)];
  const image = new ImageData(SIZE_PX, SIZE_PX);
  const pixelM = (2 * terrain.halfM) / SIZE_PX;
  for (let pixel = 0; pixel < SIZE_PX * SIZE_PX; pixel++) {
    const x = ((pixel % SIZE_PX) + 0.5) * pixelM - terrain.halfM;
    const z = (Math.floor(pixel / SIZE_PX) + 0.5) * pixelM - terrain.halfM;
    const wet = terrain.heightAt(x, z) < terrain.waterM;
    const dry = terrain.slopeAt(x, z) > MAX_SLOPE ? cliff : ground;
    const [red, green, blue] = wet ? (terrain.isWalkable(x, z) ? shallow : deep) : dry;
    const shade = wet ? 1 : shadeAt(terrain, x, z, pixelM);
    image.data[4 * pixel] = red * shade;
    image.data[4 * pixel + 1] = green * shade;
    image.data[4 * pixel + 2] = blue * shade;
    image.data[4 * pixel + 3] = 255;
  }
  const canvas = Object.assign(document.createElement("canvas"), { width: SIZE_PX, height: SIZE_PX });
  canvas.getContext("2d")?.putImageData(image, 0, 0);
  painted.set(terrain, canvas);
  return canvas;
}
