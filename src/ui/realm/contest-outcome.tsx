import { Crown, Handshake, Skull, UserRoundX, type IconNode } from "lucide";
import type { JSX } from "preact";
import type { FightOutcome } from "../../net/codec/messages.ts";
import { GoodsList } from "../adventure/panels/items/goods.tsx";
import type { AdventureViewModel } from "../adventure/view-model/view-model.ts";
import { t } from "../i18n.ts";
import { Button } from "../widgets/button.tsx";
import { Dialog } from "../widgets/dialog.tsx";
import { Icon } from "../widgets/icon.tsx";
import type { Company } from "./social/index.ts";
import { prizeOf } from "./social/prize.ts";
import { WatchButton } from "../adventure/dialogs/watch-button.tsx";
import type { ScreenProps } from "../model.ts";

const EMBLEMS: Readonly<Record<FightOutcome, IconNode>> = {
  won: Crown,
  lost: Skull,
  draw: Handshake,
  void: UserRoundX,
};

interface OutcomeProps extends ScreenProps {
  readonly viewModel: AdventureViewModel;
  readonly company: Company;
  readonly kind: "match" | "raid";
  readonly outcome: FightOutcome;
}

/** Once the arena has judged the match, and no longer holds the hero for it. */
function Rating({ company }: { company: Company }): JSX.Element | null {
  const arena = company.arena.value;
  const [match] = arena?.matches ?? [];
  if (!match || arena?.entry !== null) return null;
  return (
    <p class="rating">
      {t("social.arena.rating", { rating: arena.standings[match.mode].rating })}
      {match.change !== 0 && <bdi dir="ltr">{match.change > 0 ? `+${match.change}` : `−${-match.change}`}</bdi>}
    </p>
  );
}

/** The end of a match or a raid. */
export function ContestOutcome({ viewModel, model, actions, company, kind, outcome }: OutcomeProps): JSX.Element {
  const prize = prizeOf(company, kind);
  const onward = (): void => {
    if (prize) company.link.claimMail(prize.id);
    viewModel.order({ type: "leave_fight" });
  };
  return (
    <Dialog
      name={`outcome contest-outcome ${outcome}`}
      title={t(`realm.outcome.${outcome}`)}
      subtitle={t(
        kind === "match"
          ? `realm.outcome.match.${outcome}`
          : `realm.outcome.raid.${outcome === "won" ? "won" : "lost"}`,
      )}
      sudden
      beside={
        <span class="emblem">
          <Icon shape={EMBLEMS[outcome]} />
        </span>
      }
      footer={
        <>
          <WatchButton model={model} actions={actions} />
          <Button kind="primary" onPress={onward}>
            {t(prize ? "realm.outcome.claim" : "adventure.outcome.onward")}
          </Button>
        </>
      }
    >
      {kind === "match" && <Rating company={company} />}
      {prize && <GoodsList content={company.content} goods={prize.goods} />}
    </Dialog>
  );
}
