import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Guild } from "../../session/realm/api/guild.ts";
import { AdventureScreens } from "../adventure/adventure-screens.tsx";
import type { Annex } from "../adventure/annex.ts";
import type { SagaProps } from "../adventure/saga.ts";
import { t } from "../i18n.ts";
import { openCompany, Turn } from "./company-menu.tsx";
import { ContestOutcome } from "./contest-outcome.tsx";
import { Calls } from "./hud/calls.tsx";
import { ChatButton, Chatter } from "./hud/chatter.tsx";
import { ContestClock, contestLoss, Fallen, Frames } from "./hud/fight-parts.tsx";
import type { Presence } from "./presence.ts";
import type { Company } from "./social/index.ts";

type RealmProps = SagaProps & { readonly presence: Presence; readonly company: Company };

function annexOf({ saga, actions, controls, presence, company }: RealmProps, inContest: boolean): Annex {
  const waiting = company.waiting.value.filter((part) => !(inContest && part === "arena"));
  return {
    button: (
      <ChatButton controls={controls} waits={waiting.length > 0} open={() => openCompany({ saga, company }, "chat")} />
    ),
    below: (
      <>
        <Frames presence={presence} of="mates" />
        <Chatter presence={presence} />
      </>
    ),
    middle: (
      <>
        <ContestClock saga={saga} presence={presence} />
        <Fallen saga={saga} presence={presence} />
        <Calls presence={presence} controls={controls} />
      </>
    ),
    inContest,
    contestLoss: contestLoss(presence),
    enterLabel: hasMates(company) ? t("realm.enterTogether") : undefined,
    turn: <Turn saga={saga} company={company} to="realm" />,
    rules: <p class="realm-rules">{t("realm.rules")}</p>,
    isMate: (id) => presence.mates.peek().some(({ fighterId }) => fighterId === id),
    openHeroes: actions.openRealm,
  };
}

function hasMates({ party, heroId }: Company): boolean {
  return party.value?.party?.members.some((member) => member.online && member.heroId !== heroId) ?? false;
}

/** The call to a raid goes when the raid ends, or when the hero has no guild any more. */
function dropEndedRaidCalls(presence: Presence, guild: Guild | null | undefined): void {
  for (const summons of presence.summonses.peek()) {
    const hasEnded = guild?.raids.some(({ id, state }) => id === summons.fight && state !== "running");
    if (summons.kind === "raid" && (guild === null || hasEnded)) presence.dismiss(summons);
  }
}

/** The adventure's screens, with all that a realm adds to them. */
export function RealmScreens(props: RealmProps): JSX.Element {
  const { saga, controls, presence, company } = props;
  const panel = saga.panel.value;
  const fight = presence.fight.value;
  const guild = company.guild.value;
  useEffect(() => dropEndedRaidCalls(presence, guild), [guild]);
  const kind = fight?.kind === "party" ? undefined : fight?.kind;
  return (
    <>
      {panel?.name === "outcome" && kind && fight?.outcome ? (
        <ContestOutcome {...{ saga, company, kind }} outcome={fight.outcome} />
      ) : (
        <AdventureScreens {...props} annex={annexOf(props, kind !== undefined)} />
      )}
      {panel && <Calls presence={presence} controls={controls} />}
    </>
  );
}
