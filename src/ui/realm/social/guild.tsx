import { Check, ChevronsDown, ChevronsUp, Crown, LogOut, Shield, Trash2, UserRound, UserX, X } from "lucide";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import * as api from "../../../net/api/guild.ts";
import { plainLine } from "../../../net/api/plain-text.ts";
import { Detail, Ware } from "../../adventure/panels/board.tsx";
import { t } from "../../i18n.ts";
import { Button } from "../../widgets/button.tsx";
import { Choice, Toggle } from "../../widgets/fields.tsx";
import { LoadingLine, useRequester, type CompanyProps } from "./requester.tsx";
import { RaidDetail, RaidHistory, type GuildProps } from "./guild-raid.tsx";
import { GuildSearch } from "./guild-search.tsx";
import {
  Blank,
  Emblem,
  PlayerPortrait,
  SocialPage,
  ListRow,
  SureButton,
  TextForm,
  tintOf,
  whereabouts,
} from "./parts.tsx";
import { invite } from "./party.tsx";

const PAGES = ["members", "raid", "manage"] as const;

function Applicants({ requester, guild }: GuildProps): JSX.Element {
  return (
    <>
      {guild.applicants.map(({ heroId: applicantId, name, level }) => (
        <ListRow
          key={applicantId}
          marked
          icon={<Emblem shape={UserRound} tint="var(--gold)" />}
          name={<bdi>{name}</bdi>}
          line={`${t("social.level", { level })} · ${t("social.guild.applies")}`}
        >
          <Button onPress={() => requester.act(api.answerApplication, { applicantId, accept: true })}>
            {t("social.accept")}
          </Button>
          <Button
            icon={X}
            label={t("social.decline")}
            onPress={() => requester.act(api.answerApplication, { applicantId, accept: false })}
          />
        </ListRow>
      ))}
    </>
  );
}

function Banner({ requester, guild }: GuildProps): JSX.Element {
  const { members, rank, successor } = guild;
  const size = `${members.length}/${requester.company.content.realm.guild.most_members}`;
  return (
    <Detail
      icon={<Emblem shape={Shield} tint={tintOf(guild.id)} />}
      title={<bdi>{guild.name}</bdi>}
      line={t("social.guild.size", { size, online: members.filter(({ online }) => online).length })}
      actions={
        <>
          <SureButton icon={LogOut} onPress={() => requester.act(api.leaveGuild, {})}>
            {t(rank === "leader" ? "social.guild.leaveShort" : "social.guild.leave")}
          </SureButton>
          {rank === "leader" && (
            <SureButton icon={Trash2} onPress={() => requester.act(api.disbandGuild, {})}>
              {t("social.guild.disband")}
            </SureButton>
          )}
        </>
      }
    >
      {rank === "leader" && (
        <p class="lore succession">
          {successor === null ? t("social.guild.noSuccessor") : t("social.guild.successor", { name: successor })}
        </p>
      )}
      <p class="caption">{t("social.guild.notice")}</p>
      {guild.notice ? (
        <p class="written" dir="auto">
          {guild.notice}
        </p>
      ) : (
        <p class="lore">{t("social.guild.noNotice")}</p>
      )}
    </Detail>
  );
}

function MemberDetail({ requester, guild, member }: GuildProps & { member: api.GuildMember }): JSX.Element {
  const { company } = requester;
  const { heroId: memberId, name, rank } = member;
  const promotes = rank === "member";
  return (
    <Detail
      icon={<PlayerPortrait company={company} member={member} />}
      title={<bdi>{name}</bdi>}
      line={`${t(`social.guild.ranks.${rank}`)} · ${whereabouts(company, member)}`}
    >
      <div class="deeds">
        {member.online && <Button onPress={() => invite(requester, name)}>{t("social.party.invite")}</Button>}
        {guild.rank === "leader" && (
          <>
            <Button
              icon={promotes ? ChevronsUp : ChevronsDown}
              onPress={() => requester.act(api.setRank, { memberId, rank: promotes ? "officer" : "member" })}
            >
              {t(promotes ? "social.guild.promote" : "social.guild.demote")}
            </Button>
            <SureButton icon={Crown} onPress={() => requester.act(api.setRank, { memberId, rank: "leader" })}>
              {t("social.guild.handOver")}
            </SureButton>
          </>
        )}
        {api.outranks(guild.rank, rank) && (
          <SureButton icon={UserX} onPress={() => requester.act(api.removeFromGuild, { memberId })}>
            {t("social.guild.remove")}
          </SureButton>
        )}
      </div>
    </Detail>
  );
}

function Manage({ requester, guild }: GuildProps): JSX.Element {
  // Until he types, the field follows the notice that another officer may post.
  const [draft, setDraft] = useState<string | null>(null);
  const notice = draft ?? guild.notice;
  useEffect(
    () => setDraft((typed) => (typed !== null && plainLine(typed) === guild.notice ? null : typed)),
    [guild.notice],
  );
  return (
    <>
      <TextForm
        label={t("social.guild.notice")}
        most={api.MOST_NOTICE}
        value={notice}
        onInput={setDraft}
        onSubmit={() => requester.act(api.setNotice, { notice }, () => t("social.guild.posted"))}
        send={{ icon: Check, label: t("social.guild.post") }}
      />
      <Toggle
        label={t("social.guild.open")}
        about={t("social.guild.openAbout")}
        on={guild.open}
        onChange={(open) => requester.act(api.setGuildOpen, { open })}
      />
      <Applicants requester={requester} guild={guild} />
      {!guild.open && guild.applicants.length === 0 && (
        <Blank shape={UserRound}>{t("social.guild.noApplicants")}</Blank>
      )}
    </>
  );
}

function OwnGuild(props: GuildProps): JSX.Element {
  const { requester, guild } = props;
  const { company } = requester;
  const [wanted, setPage] = useState<(typeof PAGES)[number]>(guild.summons ? "raid" : "members");
  const [chosenId, choose] = useState<string | null>(null);
  const pages = PAGES.filter((each) => each !== "manage" || api.outranks(guild.rank, "member"));
  const page = pages.includes(wanted) ? wanted : "members";
  const chosen = guild.members.find(({ heroId }) => heroId === chosenId && heroId !== company.heroId);
  const options = pages.map((each) => [each, t(`social.guild.pages.${each}`)] as const);
  const bar = <Choice label={t("social.channels.guild")} options={options} value={page} onChange={setPage} />;
  if (page !== "members") {
    const [List, Beside] = page === "raid" ? [RaidHistory, RaidDetail] : [Manage, Banner];
    return (
      <SocialPage requester={requester} name="guild" bar={bar} detail={<Beside {...props} />}>
        <List {...props} />
      </SocialPage>
    );
  }
  const detail = chosen ? <MemberDetail key={chosenId} {...props} member={chosen} /> : <Banner {...props} />;
  return (
    <SocialPage requester={requester} name="guild" bar={bar} detail={detail}>
      <Applicants {...props} />
      {guild.members.map((member) => (
        <Ware
          key={member.heroId}
          id={member.heroId}
          icon={<PlayerPortrait company={company} member={member} />}
          name={
            <>
              <bdi>{member.name}</bdi>
              {member.rank !== "member" && <small class="social-pill">{t(`social.guild.ranks.${member.rank}`)}</small>}
            </>
          }
          chosen={member === chosen}
          onChoose={() => choose(member === chosen ? null : member.heroId)}
        >
          {whereabouts(company, member)}
        </Ware>
      ))}
    </SocialPage>
  );
}

export function GuildPanel({ company }: CompanyProps): JSX.Element {
  const requester = useRequester(company, "guild");
  const guild = company.guild.value;
  if (guild === undefined) return <LoadingLine />;
  return guild ? (
    <OwnGuild key={guild.id} requester={requester} guild={guild} />
  ) : (
    <GuildSearch requester={requester} />
  );
}
