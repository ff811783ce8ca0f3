import { Flag, Hourglass, Swords } from "lucide";
import type { JSX } from "preact";
import { formatClock } from "../../format.ts";
import { t } from "../../i18n.ts";
import { Icon } from "../../widgets/icon.tsx";
import type { FightReadout } from "./fight-readout.ts";

const LAST_SECONDS = 10;

/** What is left to do. A boss that is the goal has his own bar instead. */
export function GoalChip({ fight }: { fight: FightReadout }): JSX.Element | null {
  const goal = fight.goal.value;
  if (!goal || (goal.kind === "kill_boss" && fight.boss.who.value)) return null;
  const { secondsLeft, wave, waves, enemiesLeft } = goal;
  if (secondsLeft !== null) {
    return (
      <p class={`chip goal${secondsLeft <= LAST_SECONDS ? " nearly" : ""}`} role="timer">
        <span>
          <Icon shape={Hourglass} />
          {t("hud.survive")} <strong class="digits">{formatClock(secondsLeft)}</strong>
        </span>
      </p>
    );
  }
  return (
    <p class="chip goal">
      {waves !== 1 && (
        <span>
          <Icon shape={Flag} />
          {t("hud.waves")} <strong dir="ltr">{waves === null ? wave : `${wave} / ${waves}`}</strong>
        </span>
      )}
      <span>
        <Icon shape={Swords} />
        {t("hud.enemies")} <strong>{enemiesLeft}</strong>
      </span>
    </p>
  );
}

export function BannerLine({ fight }: { fight: FightReadout }): JSX.Element {
  const banner = fight.banner.value;
  return (
    <div class="banner-place" aria-live="polite">
      {banner && (
        <p key={banner} class={`banner ${banner.tone}`}>
          {banner.text()}
        </p>
      )}
    </div>
  );
}
