import { CloudMoon, Crosshair, Shield, type IconNode } from "lucide";
import type { JSX } from "preact";
import type { Cap } from "../../data/schemas/cap.ts";
import { formatAmount } from "../format.ts";
import { inLanguage, t } from "../i18n.ts";
import { Icon } from "../widgets/icon.tsx";
import type { BossState, Readout } from "./readout.ts";

const STATE_ICONS: Readonly<Record<BossState, IconNode>> = {
  coreOpen: Crosshair,
  shrouded: CloudMoon,
  hardened: Shield,
};
/** The meter is full at this many thresholds. */
const METER_SPAN = 4;

function PressureMeter({ readout, cap }: { readout: Readout; cap: Cap }): JSX.Element {
  const pressure = readout.bossPressure.value;
  const share = Math.min(1, pressure / cap.threshold / METER_SPAN);
  return (
    <div class="pressure-meter">
      <span>{t("hud.pressure")}</span>
      <div class="bar" style={{ "--share": share }}>
        <i class="fill" />
        <i class="notch" style={{ "--at": 1 / METER_SPAN }} />
      </div>
      <bdi dir="ltr">
        {formatAmount(pressure)} / {formatAmount(cap.threshold)}
      </bdi>
    </div>
  );
}

export function BossBar({ readout, showPressure }: { readout: Readout; showPressure: boolean }): JSX.Element | null {
  const boss = readout.boss.value;
  if (!boss) return null;
  const { name, title, stats, phases } = boss.card;
  const hp = readout.bossHp.value;
  const state = readout.bossState.value;
  const share = hp / stats.hp_max;
  const unprevented = Math.max(0, hp - readout.bossPrevented.value) / stats.hp_max;
  return (
    <div class={`chip boss ${state ?? ""}`}>
      <div class="title">
        <strong>{inLanguage(name)}</strong>
        {state ? (
          <span class="state">
            <Icon shape={STATE_ICONS[state]} />
            {t(`hud.${state}`)}
          </span>
        ) : (
          title && <span>{inLanguage(title)}</span>
        )}
      </div>
      <div
        class="bar"
        role="meter"
        aria-label={inLanguage(name)}
        aria-valuemin={0}
        aria-valuemax={stats.hp_max}
        aria-valuenow={hp}
        style={{ "--share": share }}
      >
        <i class="trail" />
        <i class="prevented" />
        <i class="fill" style={{ "--share": unprevented }} />
        {phases.slice(1).map(({ below_hp }) => (
          <i key={below_hp} class="notch" style={{ "--at": below_hp }} />
        ))}
      </div>
      {showPressure && boss.cap && <PressureMeter readout={readout} cap={boss.cap} />}
    </div>
  );
}
