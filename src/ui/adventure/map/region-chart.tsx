import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { isThere, levelInStage } from "../../../data/levels.ts";
import { need } from "../../../data/lookup.ts";
import type { Point, Position3 } from "../../../data/schemas/fields.ts";
import { type RegionStage } from "../../../data/schemas/level.ts";
import type { Region } from "../../../data/schemas/region.ts";
import { isRegion, type Spot } from "../../../game/adventure/region-view.ts";
import { levelOf, levelWith } from "../../../world/level/level.ts";
import { distance } from "../../../world/vectors.ts";
import { Icon } from "../../widgets/icon.tsx";
import { MARK_SIGNS, spotIcon, spotName } from "../view-model/spot-facts.ts";
import type { AdventureViewModel } from "../view-model/view-model.ts";
import { elevationOf } from "./markers.ts";
import { chartSpanM, paintChart } from "./paint.ts";

/** Markers may stand closer than fingers are wide, so a tap takes the nearest within this. */
const TAP_PX = 36;

interface PinProps {
  readonly viewModel: AdventureViewModel;
  readonly spot: Spot;
  /** Left out when he is in another region. */
  readonly hero: Position3 | undefined;
}

export function Pin({ viewModel, spot, hero }: PinProps): JSX.Element {
  return (
    <span
      class={`pin ${spot.kind} ${spot.state}`}
      data-mark={spot.mark}
      data-elevation={elevationOf(spot, hero)}
      aria-hidden="true"
    >
      {spot.mark ? MARK_SIGNS[spot.mark] : <Icon shape={spotIcon(viewModel.content, spot)} />}
    </span>
  );
}

interface ChartProps extends Omit<PinProps, "spot"> {
  readonly region: Region;
  readonly stage: RegionStage;
  readonly spots: readonly Spot[];
  readonly onChoose: (spot: Spot) => void;
}

/** The list beside it offers the same places to a keyboard and a screen reader. */
export function RegionChart({ viewModel, region, stage, spots, hero, onChoose }: ChartProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const world = viewModel.world.value;
  const level =
    isRegion(world) && world.region.id === region.id
      ? levelOf(world)
      : levelWith(levelInStage(need(viewModel.content.levels, region.level), stage));
  const spanM = chartSpanM(level.record);
  const placed = ({ x, z }: Point): { left: string; top: string } => ({
    left: `${50 + (100 * x) / spanM}%`,
    top: `${50 + (100 * z) / spanM}%`,
  });
  useLayoutEffect(() => {
    if (canvas.current) paintChart(canvas.current, level);
  }, [level]);
  return (
    <div
      class="atlas"
      aria-hidden="true"
      onClick={({ clientX, clientY, currentTarget }) => {
        const { left, top, width } = currentTarget.getBoundingClientRect();
        const at = { x: ((clientX - left) / width - 0.5) * spanM, z: ((clientY - top) / width - 0.5) * spanM };
        const [nearest] = spots.toSorted((a, b) => distance(a, at) - distance(b, at));
        if (nearest && distance(nearest, at) <= (TAP_PX * spanM) / width) onChoose(nearest);
      }}
    >
      <canvas ref={canvas} />
      {region.camps
        .filter((camp) => isThere(camp, stage))
        .map((camp) => (
          <i key={camp} class="foes" style={placed(camp.at)} />
        ))}
      {spots.toReversed().map((spot) => (
        <span key={spot.key} class="placed" style={placed(spot)} title={spotName(spot)}>
          <Pin viewModel={viewModel} spot={spot} hero={hero} />
        </span>
      ))}
      {hero && <i class="you" style={placed(hero)} />}
    </div>
  );
}
