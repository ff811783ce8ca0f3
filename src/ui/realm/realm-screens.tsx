// What a realm adds to the adventure's screens. Start here.
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Guild } from "../../net/api/guild.ts";
import { AdventureScreens } from "../adventure/adventure-screens.tsx";
import type { RealmExtras } from "../adventure/view-model/realm-extras.ts";
import type { AdventureProps } from "../adventure/view-model/view-model.ts";
import { t } from "../i18n.ts";
import { openCompany, CompanyTabRequest } from "./company-menu.tsx";
import { ContestOutcome } from "./contest-outcome.tsx";
import { Calls } from "./hud/calls.tsx";
import { ChatButton, Chatter } from "./hud/chatter.tsx";
import { ContestClock, contestLoss, Fallen, Frames } from "./hud/fight-parts.tsx";
import type { RealmViewModel } from "./view-model.ts";
import type { Company } from "./social/index.ts";

type RealmProps = AdventureProps & { readonly presence: RealmViewModel; readonly company: Company };

function realmExtrasOf(
  { viewModel, actions, controls, presence, company }: RealmProps,
  inContest: boolean,
): RealmExtras {
  const waiting = company.waiting.value.filter((part) => !(inContest && part === "arena"));
  return {
    button: (
      <ChatButton
        controls={controls}
        waits={waiting.length > 0}
        open={() => openCompany({ viewModel, company }, "chat")}
      />
    ),
    below: (
      <>
        <Frames presence={presence} of="mates" />
        <Chatter presence={presence} />
      </>
    ),
    middle: (
      <>
        <ContestClock viewModel={viewModel} presence={presence} />
        <Fallen viewModel={viewModel} presence={presence} />
        <Calls presence={presence} controls={controls} />
      </>
    ),
    inContest,
    contestLoss: contestLoss(presence),
    enterLabel: hasMates(company) ? t("realm.enterTogether") : undefined,
    turn: <CompanyTabRequest viewModel={viewModel} company={company} to="realm" />,
    rules: <p class="realm-rules">{t("realm.rules")}</p>,
    isMate: (id) => presence.mates.peek().some(({ fighterId }) => fighterId === id),
    openHeroes: actions.openRealm,
  };
}

function hasMates({ party, heroId }: Company): boolean {
  return party.value?.party?.members.some((member) => member.online && member.heroId !== heroId) ?? false;
}

/** The call to a raid goes when the raid ends, or when the hero has no guild any more. */
function dropEndedRaidCalls(presence: RealmViewModel, guild: Guild | null | undefined): void {
  for (const summons of presence.summonses.peek()) {
    const hasEnded = guild?.raids.some(({ id, state }) => id === summons.fight && state !== "running");
    if (summons.kind === "raid" && (guild === null || hasEnded)) presence.dismiss(summons);
  }
}

/** The adventure's screens, with all that a realm adds to them. */
export function RealmScreens(props: RealmProps): JSX.Element {
  const { viewModel, controls, presence, company } = props;
  const panel = viewModel.panel.value;
  const fight = presence.fight.value;
  const guild = company.guild.value;
  useEffect(() => dropEndedRaidCalls(presence, guild), [guild]);
  const kind = fight?.kind === "party" ? undefined : fight?.kind;
  return (
    <>
      {panel?.name === "outcome" && kind && fight?.outcome ? (
        <ContestOutcome {...props} kind={kind} outcome={fight.outcome} />
      ) : (
        <AdventureScreens {...props} realmExtras={realmExtrasOf(props, kind !== undefined)} />
      )}
      {panel && <Calls presence={presence} controls={controls} />}
    </>
  );
}
