import { Crown, Hourglass, LogIn, LogOut, Mail, UserPlus, UserRound, Users, UserX, X } from "lucide";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { NAME_LENGTH } from "../../../net/api/names.ts";
import * as api from "../../../net/api/party.ts";
import { Detail } from "../../adventure/panels/board.tsx";
import { t } from "../../i18n.ts";
import { Button } from "../../widgets/button.tsx";
import { Icon } from "../../widgets/icon.tsx";
import {
  LoadingLine,
  useRequester,
  useNow,
  type CompanyProps,
  type Requester,
  type RequesterProps,
} from "./requester.tsx";
import {
  Blank,
  Emblem,
  PlayerPortrait,
  isApart,
  SocialPage,
  ListRow,
  TextForm,
  tintOf,
  whereabouts,
} from "./parts.tsx";
import { PartyLink } from "./party-link.tsx";

type PartyProps = RequesterProps & { readonly party: api.Party | null };

export function invite(requester: Requester, name: string, done?: () => void): void {
  requester.act(api.inviteToParty, { name }, () => {
    done?.();
    return t("social.party.sent", { name });
  });
}

function Invitation({ requester, partyId, by }: RequesterProps & api.Invitation): JSX.Element {
  return (
    <ListRow marked icon={<Emblem shape={Mail} tint="var(--gold)" />} name={t("social.party.invites", { name: by })}>
      <Button kind="primary" onPress={() => requester.act(api.acceptInvitation, { partyId })}>
        {t("social.accept")}
      </Button>
      <Button icon={X} label={t("social.decline")} onPress={() => requester.act(api.declineInvitation, { partyId })} />
    </ListRow>
  );
}

function Members({ requester, party: { members, invited } }: RequesterProps & { party: api.Party }): JSX.Element {
  const { company } = requester;
  const leads = members[0]?.heroId === company.heroId;
  return (
    <>
      {members.map((member, index) => (
        <ListRow
          key={member.heroId}
          icon={<PlayerPortrait company={company} member={member} />}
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
                onPress={() => requester.act(api.passPartyLead, { memberId: member.heroId })}
              />
              <Button
                icon={UserX}
                label={t("social.party.remove", { name: member.name })}
                onPress={() => requester.act(api.removeFromParty, { memberId: member.heroId })}
              />
            </>
          )}
        </ListRow>
      ))}
      {invited.map((name) => (
        <ListRow
          key={name}
          icon={<Emblem shape={Hourglass} />}
          name={<bdi>{name}</bdi>}
          line={t("social.party.asked")}
        />
      ))}
    </>
  );
}

function Nearby({ requester, party }: PartyProps): JSX.Element {
  const { company } = requester;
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
        <ListRow
          key={heroId}
          icon={<Emblem shape={UserRound} tint={tintOf(heroId)} />}
          name={<bdi>{name}</bdi>}
          line={t("social.level", { level })}
        >
          <Button
            icon={UserPlus}
            label={t("social.party.inviteOne", { name })}
            onPress={() => invite(requester, name)}
          />
        </ListRow>
      ))}
    </>
  );
}

function NoParty({ requester }: RequesterProps): JSX.Element {
  const [link, setLink] = useState("");
  const join = (): void => {
    const code = api.partyCodeIn(link);
    if (code) requester.act(api.joinParty, { code });
    else requester.tell({ text: t("social.party.notALink"), good: false });
  };
  return (
    <Detail
      icon={<Emblem shape={Users} />}
      title={t("social.party.none")}
      line={t("social.party.about")}
      actions={
        <Button kind="primary" onPress={() => requester.act(api.makeParty, {})}>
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
  const requester = useRequester(company, "party");
  const [name, setName] = useState("");
  if (!company.party.value) return <LoadingLine />;
  const { party, invitations } = company.party.value;
  const hasRoom = (party?.members.length ?? 0) < api.PARTY_SIZE;
  const bar = hasRoom ? (
    <TextForm
      label={t("social.party.byName")}
      most={NAME_LENGTH.most}
      value={name}
      onInput={setName}
      onSubmit={() => name.trim() && invite(requester, name.trim(), () => setName(""))}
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
        <Button icon={LogOut} onPress={() => requester.act(api.leaveParty, {})}>
          {t("social.party.leave")}
        </Button>
      }
    >
      {hasRoom && <PartyLink requester={requester} code={party.code} />}
    </Detail>
  ) : (
    <NoParty requester={requester} />
  );
  return (
    <SocialPage requester={requester} name="party" bar={bar} detail={detail}>
      {invitations.map((invitation) => (
        <Invitation key={invitation.partyId} requester={requester} {...invitation} />
      ))}
      {party?.members.some((member) => isApart(company, member)) && <p class="apart">{t("social.party.apart")}</p>}
      {party && <Members requester={requester} party={party} />}
      {hasRoom && <Nearby requester={requester} party={party} />}
    </SocialPage>
  );
}
