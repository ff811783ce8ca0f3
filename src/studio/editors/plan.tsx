import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { valueAt } from "../../data/lookup.ts";
import { keyOf } from "../../data/pack/records.ts";
import { fieldName } from "../../data/read/problem.ts";
import type { Point } from "../../data/schemas/fields.ts";
import { t } from "../../ui/i18n.ts";
import { errorsIn, useForm } from "../forms/context.ts";
import { labelOf, trailOf } from "../forms/labels.ts";
import { pointText, summaryOf } from "../forms/summary.ts";
import { editLink, readSheet, schemaOf } from "./catalogue.ts";
import type { EditorPanelProps } from "./layouts.tsx";
import { FigureOnPlan } from "./plan-figure.tsx";
import { PlanTerrain } from "./plan-terrain.tsx";
import "./plan.css";
import { spotsIn, type PlanPoint } from "./spots.ts";

const GRID_M = 0.5;
/** A press that moves less than this opens the place's fields instead. */
const DRAG_PX = 5;
/** The share of the level's half size that is shown around it. */
const MARGIN = 1.08;
const FALLBACK_HALF_M = 11;

interface Drag {
  readonly field: string;
  readonly pressed: PointerEvent;
  readonly to?: Point;
}

/** The level's half size and terrain, and what stands in it when it is another record. */
function levelOn({ workspace, slot }: EditorPanelProps): { half: number; terrain: unknown; fixed: PlanPoint[] } {
  const kind = "levels";
  const id = valueAt(slot.value, ["level"]);
  const level = typeof id === "string" ? readSheet(workspace.sheets.value.get(keyOf({ kind, id }))) : undefined;
  const schema = schemaOf(kind);
  const sizes = [level, slot.value].flatMap((one) =>
    ["half_size_m", "laid_out_for_m"].map((size) => valueAt(one, [size])),
  );
  const half = sizes.find((size): size is number => typeof size === "number" && size > 0) ?? FALLBACK_HALF_M;
  const fixed = schema ? spotsIn(schema, level).filter(({ path }) => path[0] !== "terrain") : [];
  return { half, terrain: valueAt(level ?? slot.value, ["terrain"]), fixed };
}

/** The record's places from above, north up. The fields do by keyboard all that it does by pointer. */
export function PlanEditor(props: EditorPanelProps): JSX.Element {
  const { workspace, sheet, slot } = props;
  const form = useForm();
  const frame = useRef<HTMLDivElement>(null);
  const [drag, setDrag] = useState<Drag | null>(null);
  const [pointed, setPointed] = useState("");
  const { half, terrain, fixed } = levelOn(props);
  const spots = spotsIn(slot.schema, slot.value);
  // Catapults stand outside the walls. What is further off than that waits at the plan's edge.
  const reach = Math.min(2 * half, Math.max(half, ...spots.flatMap(({ x, z }) => [x, z].map(Math.abs))));
  const edge = reach * MARGIN;
  const within = (metres: number, most: number): number => Math.min(most, Math.max(-most, metres));
  const share = (metres: number): string => `${(50 * (within(metres, edge) + edge)) / edge}%`;
  const placeOf = (spot: PlanPoint): Point =>
    (spots.includes(spot) && drag?.field === fieldName(spot.path) && drag.to) || spot;
  const follow = (spot: PlanPoint, event: PointerEvent): void => {
    const width = frame.current?.clientWidth;
    if (!drag || !width) return;
    const [right, down] = [event.clientX - drag.pressed.clientX, event.clientY - drag.pressed.clientY];
    const moved = (metres: number, pixels: number): number =>
      within(Math.round((within(metres, edge) + (pixels * 2 * edge) / width) / GRID_M) * GRID_M, reach) || 0;
    if (drag.to ?? Math.hypot(right, down) >= DRAG_PX) {
      setDrag({ ...drag, to: { x: moved(spot.x, right), z: moved(spot.z, down) } });
    }
  };
  const drop = ({ path }: PlanPoint): void => {
    const to = drag?.to;
    if (to) {
      const { kind, id } = sheet;
      workspace.setValues((["x", "z"] as const).map((axis) => ({ kind, id, path: [...path, axis], value: to[axis] })));
    } else if (drag) location.replace(editLink(sheet, fieldName(path)));
    setDrag(null);
  };
  const shapeOn = (spot: PlanPoint): JSX.Element => {
    const { path, figure, from } = spot;
    const [{ x, z }, start] = [placeOf(spot), from && placeOf(from)];
    return (
      <g key={fieldName(path)} data-part={path[0]} class={path.includes("leaves") ? "plan-remains" : undefined}>
        {figure && <FigureOnPlan figure={figure} at={{ x, z }} />}
        {start && <line x1={start.x} y1={start.z} x2={x} y2={z} />}
      </g>
    );
  };
  const handleOn = (spot: PlanPoint): JSX.Element => {
    const { path } = spot;
    const [field, { x, z }] = [fieldName(path), placeOf(spot)];
    return (
      <i
        key={field}
        class={`spot${(spot.figure ?? spot.from) ? " small" : ""}${errorsIn(form.problems, path) ? " wrong" : ""}`}
        data-part={path[0]}
        data-spot={field}
        style={{ left: share(x), top: share(z) }}
        onPointerEnter={() => setPointed(field)}
        onPointerDown={(pressed) => {
          if (pressed.button !== 0) return;
          pressed.currentTarget.setPointerCapture(pressed.pointerId);
          setDrag({ field, pressed });
        }}
        onPointerMove={(event) => follow(spot, event)}
        onPointerUp={() => drop(spot)}
        onPointerCancel={() => setDrag(null)}
      />
    );
  };
  const caption = (spot: PlanPoint): string => {
    const holder = spot.path.slice(0, spot.path.at(-1) === "at" ? -1 : 2);
    const [what] = holder.length > 1 ? summaryOf(form, holder, valueAt(slot.value, holder)).split(" · ") : [];
    return [trailOf(spot.path), what, pointText({ ...spot, ...placeOf(spot) })].filter(Boolean).join(" · ");
  };
  const shown = spots.find(({ path }) => fieldName(path) === pointed);
  return (
    <section class="card stack plan">
      <h2>{t("studio.plan.title")}</h2>
      <div ref={frame} class="plan-frame" role="img" aria-label={t("studio.plan.size", { size: 2 * half })}>
        <PlanTerrain terrain={terrain} halfM={half} margin={(edge - half) / (2 * edge)} />
        <svg viewBox={`${-edge} ${-edge} ${2 * edge} ${2 * edge}`}>
          <rect class="plan-ground" x={-half} y={-half} width={2 * half} height={2 * half} />
          <path class="plan-axes" d={`M${-half} 0H${half}M0 ${-half}V${half}`} />
          <g class="plan-fixed">{fixed.map(shapeOn)}</g>
          {spots.map(shapeOn)}
        </svg>
        {spots.map(handleOn)}
      </div>
      <p class="plan-caption">{shown ? caption(shown) : t("studio.plan.size", { size: 2 * half })}</p>
      <ul class="cluster">
        {Array.from(new Set(spots.map(({ path }) => String(path[0]))), (part) => (
          <li key={part} data-part={part}>
            {labelOf([part])}
          </li>
        ))}
      </ul>
      <small>{t("studio.plan.how")}</small>
      {terrain !== undefined && <small>{t("studio.plan.terrain")}</small>}
    </section>
  );
}
