import { ArrowDown, ArrowUp } from "lucide";
import type { JSX } from "preact";
import { plainDamage } from "../../../../combat/hero-growth.ts";
import type { Card } from "../../../../data/schemas/card.ts";
import { t } from "../../../i18n.ts";
import { Icon } from "../../../widgets/icon.tsx";
import { formatFigure, formatFinePercent } from "../words.ts";

export interface Figure {
  readonly of: (card: Card) => number;
  readonly format: (value: number) => string;
}

const whole = (value: number): string => formatFigure(value);
const fine = (value: number): string => formatFigure(value, 2);

export const HERO_FIGURES = {
  damage: { of: plainDamage, format: whole },
  health: { of: ({ stats }) => stats.hp_max, format: whole },
  attack: { of: ({ stats }) => stats.atk, format: whole },
  defence: { of: ({ stats }) => stats.def, format: whole },
  accuracy: { of: ({ stats }) => stats.aim, format: formatFinePercent },
  evasion: { of: ({ stats }) => stats.eva, format: formatFinePercent },
  rate: { of: ({ stats }) => stats.rate, format: fine },
  critical: { of: ({ critical }) => critical?.share ?? 0, format: formatFinePercent },
  mana: { of: ({ stats }) => stats.mana.mc, format: whole },
  refill: { of: ({ stats }) => stats.mana.mr, format: fine },
} as const satisfies Record<string, Figure>;
export type FigureName = keyof typeof HERO_FIGURES;
export const FIGURE_NAMES = Object.keys(HERO_FIGURES) as FigureName[];

export interface FigureChange {
  readonly label: string;
  readonly before: number;
  readonly after: number;
  readonly format: Figure["format"];
  readonly lessIsBetter?: boolean;
}

export function changesOf(before: Card, after: Card): FigureChange[] {
  return FIGURE_NAMES.map((name) => {
    const { of, format } = HERO_FIGURES[name];
    return { label: t(`panels.figures.${name}`), before: of(before), after: of(after), format };
  }).filter(isSeen);
}

function isSeen({ before, after, format }: Omit<FigureChange, "label">): boolean {
  return format(before) !== format(after);
}

export function Delta(change: Omit<FigureChange, "label">): JSX.Element | null {
  const { before, after, format, lessIsBetter = false } = change;
  if (!isSeen(change)) return null;
  const rises = after > before;
  return (
    <span class={`delta ${rises === lessIsBetter ? "worse" : "gain"}`}>
      <Icon shape={rises ? ArrowUp : ArrowDown} />
      <bdi dir="ltr">
        {rises ? "+" : "−"}
        {format(Math.abs(after - before))}
      </bdi>
    </span>
  );
}

/** Each figure as it would be, and by how much that differs. */
export function FigureChanges({
  title,
  changes,
}: {
  title: string;
  changes: readonly FigureChange[];
}): JSX.Element | null {
  if (changes.length === 0) return null;
  return (
    <div class="changes">
      <h3 class="caption">{title}</h3>
      <ul>
        {changes.map((change) => (
          <li key={change.label}>
            <span>{change.label}</span>
            <bdi>{change.format(change.after)}</bdi>
            <Delta {...change} />
          </li>
        ))}
      </ul>
    </div>
  );
}
