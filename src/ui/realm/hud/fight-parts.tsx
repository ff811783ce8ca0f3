// A realm's additions to the HUD: party frames, names, calls and chat. Start here.
import { Hourglass, LogOut, Skull } from "lucide";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { askToRetreat } from "../../adventure/view-model/questions.ts";
import type { AdventureViewModel } from "../../adventure/view-model/view-model.ts";
import { formatClock } from "../../format.ts";
import type { TextLine } from "../../hud/tips.ts";
import { t } from "../../i18n.ts";
import { Button } from "../../widgets/button.tsx";
import { Icon } from "../../widgets/icon.tsx";
import type { RealmViewModel } from "../view-model.ts";

const LAST_SECONDS = 10;
/** The way out appears under thumbs that were fighting. */
const SETTLES_MS = 2000;

interface FightProps {
  readonly viewModel: AdventureViewModel;
  readonly presence: RealmViewModel;
}

/** What leaving would cost, in a match or a raid that is undecided. */
export function contestLoss(presence: RealmViewModel): TextLine | undefined {
  const fight = presence.fight.value;
  if (!fight || fight.kind === "party" || fight.outcome !== null) return undefined;
  if (fight.kind === "raid") return () => t("realm.retreat.raid");
  return () => t(presence.mates.value.some(({ share }) => share > 0) ? "realm.retreat.pairs" : "realm.retreat.duel");
}

export function Frames({ presence, of }: { presence: RealmViewModel; of: "mates" | "rivals" }): JSX.Element | null {
  const frames = presence[of].value;
  if (frames.length === 0) return null;
  return (
    <ul class={`frames ${of}`} aria-label={t(`realm.hud.${of}`)}>
      {frames.map(({ fighterId, name, share }) => (
        <li key={fighterId} class={share > 0 ? "" : "down"}>
          <span>
            {share === 0 && <Icon shape={Skull} />}
            <bdi>{name}</bdi>
          </span>
          <div
            class="bar"
            role="meter"
            aria-label={name}
            aria-valuemax={1}
            aria-valuenow={share}
            style={{ "--share": share }}
          >
            <i class="fill" />
          </div>
        </li>
      ))}
    </ul>
  );
}

/** A match's or a raid's clock, and before a match the wait for its players. */
export function ContestClock({ viewModel, presence }: FightProps): JSX.Element | null {
  const fight = presence.fight.value;
  if (!fight || fight.secondsLeft === null) return null;
  const { startsInS, secondsLeft } = fight;
  const gathering = startsInS > viewModel.content.shard.match.countdown_s;
  return (
    <>
      <div class="contest">
        <p class={`chip goal${secondsLeft <= LAST_SECONDS ? " nearly" : ""}`} role="timer">
          <span>
            <Icon shape={Hourglass} />
            {gathering && t("realm.hud.gathering")}
            <strong class="digits">{formatClock(gathering ? startsInS : secondsLeft)}</strong>
          </span>
        </p>
        <Frames presence={presence} of="rivals" />
      </div>
      {startsInS > 0 && !gathering && (
        <p key={startsInS} class="countdown" role="status">
          {startsInS}
          <small>{t("realm.hud.even")}</small>
        </p>
      )}
    </>
  );
}

export function Fallen({ viewModel, presence }: FightProps): JSX.Element | null {
  const isFallen = presence.fallen.value;
  const [settled, setSettled] = useState(false);
  useEffect(() => {
    setSettled(false);
    const timer = isFallen ? setTimeout(() => setSettled(true), SETTLES_MS) : undefined;
    return () => clearTimeout(timer);
  }, [isFallen]);
  if (!isFallen) return null;
  return (
    <div class="toast fallen" role="status">
      <Icon shape={Skull} />
      <p>{t("realm.hud.fallen")}</p>
      <Button icon={LogOut} onPress={() => settled && askToRetreat(viewModel, contestLoss(presence))}>
        {t("adventure.outcome.retreat")}
      </Button>
    </div>
  );
}
