import { Lock, type IconNode } from "lucide";
import type { JSX } from "preact";
import { t } from "../i18n.ts";
import { Icon } from "../widgets/icon.tsx";
import { Stars } from "./stars.tsx";

export interface Stop {
  readonly name: string;
  readonly kind: "plain" | "boss-fight" | "endless";
  readonly icon: IconNode;
  /** Null where none can be earned. */
  readonly stars: number | null;
  readonly suggested: boolean;
  readonly sealed: boolean;
}

/** Stops in a row, for a wide map and for a tall one. The style sheet shows the one that fits. */
const COLUMNS = { wide: 5, tall: 3 };
/** How far down its cell a stop's medal sits. */
const MEDAL_AT = 0.36;

interface Cell {
  readonly column: number;
  readonly row: number;
}

/** The road starts at the bottom, and winds up to the citadel. */
function cellOf(index: number, count: number, columns: number): Cell {
  const climbed = Math.floor(index / columns);
  const along = index % columns;
  return { column: climbed % 2 === 0 ? along : columns - 1 - along, row: Math.ceil(count / columns) - 1 - climbed };
}

function roadThrough(cells: readonly Cell[]): string {
  const curves = cells.map(({ column, row }, index) => {
    const from = cells[index - 1];
    if (!from) return `M${column} ${row}`;
    if (from.row === row) return `Q${(from.column + column) / 2} ${row + (index % 2 ? 0.2 : -0.2)} ${column} ${row}`;
    const bend = column === 0 ? -0.6 : column + 0.6;
    return `C${bend} ${from.row} ${bend} ${row} ${column} ${row}`;
  });
  return curves.join("");
}

function Road({ stops, shape }: { stops: readonly Stop[]; shape: keyof typeof COLUMNS }): JSX.Element {
  const columns = COLUMNS[shape];
  const cells = stops.map((_, index) => cellOf(index, stops.length, columns));
  const taken = stops.findIndex(({ stars }) => !stars);
  const box = `-0.5 ${-MEDAL_AT} ${columns} ${Math.ceil(stops.length / columns)}`;
  return (
    <svg class={`road ${shape}`} viewBox={box} preserveAspectRatio="none" aria-hidden="true">
      <path class="bed" d={roadThrough(cells)} />
      <path class="steps" d={roadThrough(cells)} />
      <path class="taken" d={roadThrough(cells.slice(0, taken + 1))} />
    </svg>
  );
}

interface MapProps {
  readonly stops: readonly Stop[];
  readonly chosen: number;
  readonly onChoose: (index: number) => void;
}

export function ChallengeMap({ stops, chosen, onChoose }: MapProps): JSX.Element {
  const area = (index: number, columns: number): string => {
    const { row, column } = cellOf(index, stops.length, columns);
    return `${row + 1} / ${column + 1}`;
  };
  return (
    <div class="challenge-map" role="group" aria-label={t("challenges.map")}>
      <div class="stops">
        <Road stops={stops} shape="wide" />
        <Road stops={stops} shape="tall" />
        {stops.map(({ name, kind, icon, stars, suggested, sealed }, index) => (
          <button
            key={index}
            type="button"
            class={`stop ${kind}${stars ? " won" : ""}${suggested ? " suggested" : ""}`}
            style={{ "--wide": area(index, COLUMNS.wide), "--tall": area(index, COLUMNS.tall) }}
            title={name}
            aria-pressed={index === chosen}
            onClick={() => onChoose(index)}
          >
            <span class="medal">
              <span class="emblem">
                <Icon shape={icon} />
              </span>
              {sealed ? (
                <b role="img" aria-label={t("challenges.sealed")}>
                  <Icon shape={Lock} />
                </b>
              ) : (
                stars !== null && <b>{index + 1}</b>
              )}
            </span>
            <span class="caption">
              {stars !== null && <Stars count={stars} />}
              <span class="name">{name}</span>
            </span>
          </button>
        ))}
      </div>
    </div>
  );
}
