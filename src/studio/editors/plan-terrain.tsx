import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { levelRecord } from "../../data/schemas/level.ts";
import { Heightfield } from "../../world/level/heightfield.ts";
import { shadeTerrain } from "./shade-terrain.ts";

const PIXELS = 256;

interface PlanTerrainProps {
  /** The level's `terrain` as it is written. */
  readonly terrain: unknown;
  readonly halfM: number;
  /** The share of the plan's width that lies outside the level on each side. */
  readonly margin: number;
}

/** The heightfield as a shaded picture under the plan. While the terrain has a mistake, the last picture stays. */
export function PlanTerrain({ terrain, halfM, margin }: PlanTerrainProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const { data } = levelRecord.shape.terrain.safeParse(terrain);
    if (!data) return;
    const picture = new ImageData(shadeTerrain(new Heightfield(data, halfM), PIXELS), PIXELS);
    canvas.current?.getContext("2d")?.putImageData(picture, 0, 0);
  }, [JSON.stringify(terrain), halfM]);
  const [inset, size] = [`${100 * margin}%`, `${100 * (1 - 2 * margin)}%`];
  return <canvas ref={canvas} width={PIXELS} height={PIXELS} style={{ top: inset, left: inset, width: size }} />;
}
