import { Crown, Hourglass, LogIn, LogOut, Mail, UserPlus, UserRound, Users, UserX, X } from "lucide";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { NAME_LENGTH } from "../../../session/realm/api/names.ts";
import * as api from "../../../session/realm/api/party.ts";
import { Detail } from "../../adventure/panels/board.tsx";
import { t } from "../../i18n.ts";
import { Button } from "../../widgets/button.tsx";
import { Icon } from "../../widgets/icon.tsx";
import { Loading, useDesk, useNow, type CompanyProps, type Desk, type DeskProps } from "./desk.tsx";
import { Blank, Emblem, Face, isApart, Page, Slip, TextForm, tintOf, whereabouts } from "./parts.tsx";
import { PartyLink } from "./party-link.tsx";

type PartyProps = DeskProps & { readonly party: api.Party | null };

export function invite(desk: Desk, name: string, done?: () => void): void {
  desk.act(api.inviteToParty, { name }, () => {
    done?.();
    return t("social.party.sent", { name });
  });
}

function Invitation({ desk, partyId, by }: DeskProps & api.Invitation): JSX.Element {
  return (
    <Slip marked icon={<Emblem shape={Mail} tint="var(--gold)" />} name={t("social.party.invites", { name: by })}>
      <Button kind="primary" onPress={() => desk.act(api.acceptInvitation, { partyId })}>
        {t("social.accept")}
      </Button>
      <Button icon={X} label={t("social.decline")} onPress={() => desk.act(api.declineInvitation, { partyId })} />
    </Slip>
  );
}

function Members({ desk, party: { members, invited } }: DeskProps & { party: api.Party }): JSX.Element {
  const { company } = desk;
  const leads = members[0]?.heroId === company.heroId;
  return (
    <>
      {members.map((member, index) => (
        <Slip
          key={member.heroId}
          icon={<Face company={company} fellow={member} />}
          name={
            <>
              <bdi>{member.name}</bdi>
              {index === 0 && <small class="social-pill">{t("social.party.leader")}</small>}
            </>
          }
          line={whereabouts(company, member)}
        >
          {leads && index > 0 && (
            <>
              <Button
                icon={Crown}
                label={t("social.party.pass", { name: member.name })}
                onPress={() => desk.act(api.passPartyLead, { memberId: member.heroId })}
              />
              <Button
                icon={UserX}
                label={t("social.party.remove", { name: member.name })}
                onPress={() => desk.act(api.removeFromParty, { memberId: member.heroId })}
              />
            </>
          )}
        </Slip>
      ))}
      {invited.map((name) => (
        <Slip key={name} icon={<Emblem shape={Hourglass} />} name={<bdi>{name}</bdi>} line={t("social.party.asked")} />
      ))}
    </>
  );
}

function Nearby({ desk, party }: PartyProps): JSX.Element {
  const { company } = desk;
  useNow(company);
  const known = [...(party?.members.map(({ name }) => name) ?? []), ...(party?.invited ?? [])];
  const strangers = company.link.adventure.status.players.filter(
    ({ heroId, name }) => heroId !== company.heroId && !known.includes(name),
  );
  if (strangers.length === 0) return <Blank shape={Users}>{t("social.party.nobody")}</Blank>;
  return (
    <>
      <h3 class="caption">{t("social.party.nearby")}</h3>
      {strangers.map(({ heroId, name, level }) => (
        <Slip
          key={heroId}
          icon={<Emblem shape={UserRound} tint={tintOf(heroId)} />}
          name={<bdi>{name}</bdi>}
          line={t("social.level", { level })}
        >
          <Button icon={UserPlus} label={t("social.party.inviteOne", { name })} onPress={() => invite(desk, name)} />
        </Slip>
      ))}
    </>
  );
}

function NoParty({ desk }: DeskProps): JSX.Element {
  const [link, setLink] = useState("");
  const join = (): void => {
    const code = api.partyCodeIn(link);
    if (code) desk.act(api.joinParty, { code });
    else desk.tell({ text: t("social.party.notALink"), good: false });
  };
  return (
    <Detail
      icon={<Emblem shape={Users} />}
      title={t("social.party.none")}
      line={t("social.party.about")}
      actions={
        <Button kind="primary" onPress={() => desk.act(api.makeParty, {})}>
          {t("social.party.make")}
        </Button>
      }
    >
      <TextForm
        code
        label={t("social.party.paste")}
        most={500}
        value={link}
        onInput={setLink}
        onSubmit={join}
        send={{ icon: LogIn, label: t("social.join") }}
      />
    </Detail>
  );
}

export function PartyPanel({ company }: CompanyProps): JSX.Element {
  const desk = useDesk(company, "party");
  const [name, setName] = useState("");
  if (!company.party.value) return <Loading />;
  const { party, invitations } = company.party.value;
  const hasRoom = (party?.members.length ?? 0) < api.PARTY_SIZE;
  const bar = hasRoom ? (
    <TextForm
      label={t("social.party.byName")}
      most={NAME_LENGTH.most}
      value={name}
      onInput={setName}
      onSubmit={() => name.trim() && invite(desk, name.trim(), () => setName(""))}
      send={{ icon: UserPlus, label: t("social.party.invite") }}
    />
  ) : (
    <h3 class="caption">
      <Icon shape={Users} />
      {t("refusals.party_full")}
    </h3>
  );
  const detail = party ? (
    <Detail
      icon={<Emblem shape={Users} />}
      title={t("social.party.yours", { size: `${party.members.length}/${api.PARTY_SIZE}` })}
      line={t(hasRoom ? "social.party.linkAbout" : "social.party.about")}
      actions={
        <Button icon={LogOut} onPress={() => desk.act(api.leaveParty, {})}>
          {t("social.party.leave")}
        </Button>
      }
    >
      {hasRoom && <PartyLink desk={desk} code={party.code} />}
    </Detail>
  ) : (
    <NoParty desk={desk} />
  );
  return (
    <Page desk={desk} name="party" bar={bar} detail={detail}>
      {invitations.map((invitation) => (
        <Invitation key={invitation.partyId} desk={desk} {...invitation} />
      ))}
      {party?.members.some((member) => isApart(company, member)) && <p class="apart">{t("social.party.apart")}</p>}
      {party && <Members desk={desk} party={party} />}
      {hasRoom && <Nearby desk={desk} party={party} />}
    </Page>
  );
}
