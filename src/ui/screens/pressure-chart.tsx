import type { JSX } from "preact";
import type { Cap } from "../../data/schemas/cap.ts";
import type { BossReport } from "../../game/report.ts";
import { formatAmount, formatClock } from "../format.ts";
import { t } from "../i18n.ts";

const WIDTH = 1000;
const HEIGHT = 100;

interface ChartProps {
  readonly boss: BossReport;
  readonly cap: Cap;
  readonly timeS: number;
}

function Plot({ name, top, children }: { name: string; top: string; children: JSX.Element[] }): JSX.Element {
  return (
    <div class={`plot ${name}`}>
      <div class="scale">
        <span>{top}</span>
        <span>0</span>
      </div>
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} preserveAspectRatio="none" aria-hidden="true">
        {children}
      </svg>
    </div>
  );
}

/** Pressure over the fight with its threshold, and under it each hit's multiplier, on one time axis. */
export function PressureChart({ boss, cap, timeS }: ChartProps): JSX.Element {
  const peak = boss.pressure.reduce((most, { pressure }) => Math.max(most, pressure), cap.threshold * 1.5);
  const x = (seconds: number): string => ((Math.min(seconds, timeS) / timeS) * WIDTH).toFixed(1);
  const y = (share: number): string => ((1 - share) * HEIGHT).toFixed(1);
  const steps = boss.pressure.map(({ t_s, pressure }) => `H${x(t_s)}V${y(pressure / peak)}`).join("");
  const stems = boss.ledger.map((row) => `M${x(row.t_s)} ${HEIGHT}V${y(row.multiplier)}`).join("");
  const heads = boss.ledger.map((row) => `M${x(row.t_s)} ${y(row.multiplier)}h0`).join("");
  return (
    <figure class="chart" role="img" aria-label={t("result.chart")}>
      <figcaption>
        <span class="pressure">{t("result.pressure")}</span>
        <span class="threshold">{t("result.threshold")}</span>
        <span class="multiplier">{t("result.multiplier")}</span>
      </figcaption>
      <div class="plots" dir="ltr">
        <Plot name="pressure" top={formatAmount(peak)}>
          <path class="area" d={`M0 ${HEIGHT}${steps}H${WIDTH}V${HEIGHT}`} />
          <path class="threshold" d={`M0 ${y(cap.threshold / peak)}H${WIDTH}`} />
        </Plot>
        <Plot name="multiplier" top="×1">
          <path class="stems" d={stems} />
          <path class="heads" d={heads} />
        </Plot>
        <div class="axis">
          {[0, timeS / 2, timeS].map((seconds) => (
            <span key={seconds}>{formatClock(seconds)}</span>
          ))}
        </div>
      </div>
    </figure>
  );
}
