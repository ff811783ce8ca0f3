/** A label on the screen, in pixels. `x` is its middle and `y` its foot. */
export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** How far up a box must go to cover none of the others. */
export function liftClearOf({ x, y, width, height }: Box, others: readonly Box[]): number {
  const covers = (foot: number, other: Box): boolean =>
    Math.abs(x - other.x) < (width + other.width) / 2 && foot > other.y - other.height && foot - height < other.y;
  let foot = y;
  for (let under; (under = others.find((other) => covers(foot, other)));) foot = under.y - under.height;
  return y - foot;
}
