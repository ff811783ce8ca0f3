import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import type { LedgerRow } from "../../combat/hit.ts";
import { t } from "../i18n.ts";

export interface DebugFigures {
  readonly frameMs: number;
  readonly drawCalls: number;
  readonly triangles: number;
  readonly rows: readonly LedgerRow[];
  /** How many the boss has. */
  readonly phases: number;
}

const COLUMNS = ["t_s", "rawDamage", "recentSample", "multiplier", "appliedDamage", "healthAfter"] as const;

interface DebugPanelProps {
  readonly figures: Signal<DebugFigures>;
  readonly skipToPhase: (phase: number) => void;
}

export function DebugPanel({ figures, skipToPhase }: DebugPanelProps): JSX.Element {
  const { frameMs, drawCalls, triangles, rows, phases } = figures.value;
  return (
    <div class="debug">
      <p>
        {t("debug.frame")} <bdi>{frameMs.toFixed(1)} ms</bdi> · {t("debug.calls")} <bdi>{drawCalls}</bdi> ·{" "}
        {t("debug.triangles")} <bdi>{triangles}</bdi>
      </p>
      {rows.length > 0 && (
        <table dir="ltr">
          <tr>
            {["hitId", ...COLUMNS].map((column) => (
              <th key={column}>{column.replace(/Damage|Sample|iplier|After/, "")}</th>
            ))}
          </tr>
          {rows.map((row) => (
            <tr key={row.hitId}>
              <td>{row.hitId}</td>
              {COLUMNS.map((column) => (
                <td key={column}>{row[column].toFixed(column === "multiplier" || column === "t_s" ? 2 : 0)}</td>
              ))}
            </tr>
          ))}
        </table>
      )}
      {Array.from({ length: phases - 1 }, (_, index) => (
        <button key={index} type="button" onClick={() => skipToPhase(index + 2)}>
          {t("debug.phase", { phase: index + 2 })}
        </button>
      ))}
    </div>
  );
}
