import type { JSX } from "preact";
import type { Point } from "../../data/schemas/fields.ts";
import type { PlanFigure } from "./spots.ts";

/** Two rails and three rungs, from the wall's face towards where a climber comes from. In metres. */
const LADDER_PATH = "M-.55 0V1.6M.55 0V1.6M-.55 .4H.55M-.55 .8H.55M-.55 1.2H.55";

/** What stands at a place of the plan, turned as it is in the level. A ramp has an arrow that points up it. */
export function FigureOnPlan({ figure, at }: { readonly figure: PlanFigure; readonly at: Point }): JSX.Element {
  if (figure.kind === "circle") return <circle cx={at.x} cy={at.z} r={figure.radiusM} />;
  const transform = `translate(${at.x} ${at.z}) rotate(${figure.turnDeg})`;
  if (figure.kind === "ladder") return <path transform={transform} d={LADDER_PATH} />;
  const { width, depth, rises } = figure;
  const head = Math.min(width, depth) / 4;
  return (
    <g transform={transform}>
      <rect x={-width / 2} y={-depth / 2} width={width} height={depth} />
      {rises && <path d={`M0 ${depth * 0.4}V${-depth * 0.4}m${-head} ${head}l${head} ${-head}l${head} ${head}`} />}
    </g>
  );
}
