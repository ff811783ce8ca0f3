import { CloudMoon, Crosshair, Shield, ShieldHalf, type IconNode } from "lucide";
import type { JSX } from "preact";
import type { Cap } from "../../../data/schemas/cap.ts";
import { formatAmount } from "../../format.ts";
import { inLanguage, t } from "../../i18n.ts";
import { Icon } from "../../widgets/icon.tsx";
import { METER_SPAN, type BossGauge, type BossState } from "./gauges.ts";

const STATE_ICONS: Readonly<Record<BossState, IconNode>> = {
  coreOpen: Crosshair,
  barrier: Shield,
  shrouded: CloudMoon,
  hardened: ShieldHalf,
};

function PressureMeter({ gauge, cap }: { gauge: BossGauge; cap: Cap }): JSX.Element {
  return (
    <div class="pressure-meter">
      <span>{t("hud.pressure")}</span>
      <div class="bar" style={gauge.pressureStyle}>
        <i class="fill" />
        <i class="notch" style={{ "--at": 1 / METER_SPAN }} />
      </div>
      <bdi dir="ltr">
        {gauge.pressure} / {formatAmount(cap.threshold)}
      </bdi>
    </div>
  );
}

export function BossBar({ gauge, showPressure }: { gauge: BossGauge; showPressure: boolean }): JSX.Element | null {
  const boss = gauge.who.value;
  if (!boss) return null;
  const { name, title, stats, phases } = boss.card;
  const { health } = gauge;
  const state = gauge.state.value;
  return (
    <div class={`chip boss ${state ?? ""}`}>
      <div class="title">
        <strong>{inLanguage(name)}</strong>
        {state ? (
          <span class="state">
            <Icon shape={STATE_ICONS[state]} />
            {t(`hud.${state}`)}
            {state === "barrier" && <bdi dir="ltr">{health.barrier}</bdi>}
          </span>
        ) : (
          title && <span class="epithet">{inLanguage(title)}</span>
        )}
      </div>
      <div
        class="bar"
        role="meter"
        aria-label={inLanguage(name)}
        aria-valuemin={0}
        aria-valuemax={stats.hp_max}
        aria-valuenow={health.hp}
        style={health.hpStyle}
      >
        <i class="trail" />
        <i class="prevented" />
        <i class="fill" style={gauge.unpreventedStyle} />
        <i class="soak" style={health.barrierStyle} />
        {phases.slice(1).map(({ below_hp }) => (
          <i key={below_hp} class="notch" style={{ "--at": below_hp }} />
        ))}
      </div>
      {showPressure && boss.cap && <PressureMeter gauge={gauge} cap={boss.cap} />}
    </div>
  );
}
