import { CircleDashed, Droplet, Flame, Heart, Skull } from "lucide";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Setup } from "../../../world/state.ts";
import { inLanguage, t } from "../../i18n.ts";
import { Icon } from "../../widgets/icon.tsx";
import type { Readout } from "../readout.ts";
import type { FightReadout } from "./fight-readout.ts";
import { REFUSED, useJolt } from "./jolt.ts";

interface Props {
  readonly fight: FightReadout;
  readonly setup: Setup;
}

function Mana({ fight }: Pick<Props, "fight">): JSX.Element {
  const bar = useRef<HTMLDivElement>(null);
  useJolt(bar, fight.manaRefusals.value, REFUSED);
  return (
    <div class="gauge mana" role="group" aria-label={t("hud.mana")}>
      <Icon shape={Droplet} />
      <div ref={bar} class="bar" style={fight.manaStyle}>
        <i class="fill" />
      </div>
      <bdi>{fight.mana}</bdi>
    </div>
  );
}

export function Vitals({ fight, setup, readout }: Props & { readout: Readout }): JSX.Element {
  const { hero } = fight;
  return (
    <div class={`chip vitals${fight.low.value ? " low" : ""}`}>
      <div class="gauge health" role="group" aria-label={t("hud.health")}>
        <Icon shape={Heart} />
        <div class="bar" style={hero.hpStyle}>
          <i class="trail" />
          <i class="fill" />
          <i class="soak" style={hero.barrierStyle} />
        </div>
        <bdi>{hero.hp}</bdi>
      </div>
      {setup.heroCard.stats.mana.mc > 0 && <Mana fight={fight} />}
      {setup.mode.coins && (
        <span>
          🪙 <bdi>{readout.coins}</bdi>
        </span>
      )}
    </div>
  );
}

const SIGN_ICONS = { dot: Flame, zone: CircleDashed, curse: Skull };

/** What the hero is standing in, by the encounter's own name for it. */
export function Signs({ fight, setup, status }: Props & { status: string | undefined }): JSX.Element {
  const { global_dot: dot, zone } = setup.encounter.environment_names;
  const names = { dot, zone, curse: undefined };
  return (
    <div class="signs" aria-live="polite">
      {(["dot", "zone", "curse"] as const).map((sign) => {
        const name = names[sign];
        return (
          fight.signs[sign].value && (
            <p key={sign} class={`chip sign ${sign}`}>
              <Icon shape={SIGN_ICONS[sign]} />
              {name ? inLanguage(name) : t(`hud.signs.${sign}`)}
            </p>
          )
        );
      })}
      {status && (
        <p class="room-status">
          <span>{status}</span>
        </p>
      )}
    </div>
  );
}
