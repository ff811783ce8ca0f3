import { Hourglass, LoaderCircle, Scale, Skull, Swords, Trophy, UserX } from "lucide";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import * as api from "../../../net/api/arena.ts";
import { Detail } from "../../adventure/panels/board.tsx";
import { GoodsList } from "../../adventure/panels/items/goods.tsx";
import { formatClock } from "../../format.ts";
import { t } from "../../i18n.ts";
import { Button } from "../../widgets/button.tsx";
import { Choice } from "../../widgets/fields.tsx";
import { Icon } from "../../widgets/icon.tsx";
import { LoadingLine, useRequester, useFetched, useNow, type CompanyProps, type RequesterProps } from "./requester.tsx";
import { Blank, Emblem, formatDayAndTime, SocialPage, ListRow } from "./parts.tsx";

type ArenaProps = RequesterProps & { readonly view: api.ArenaView; readonly mode: api.MatchMode };

const MARKS = {
  won: { shape: Trophy, tint: "var(--gold)" },
  lost: { shape: Skull, tint: "var(--enemy)" },
  draw: { shape: Scale, tint: "var(--mana)" },
  void: { shape: Hourglass, tint: "var(--ink-soft)" },
  absent: { shape: UserX, tint: "var(--caution)" },
};

function recordText({ wins, losses, draws }: api.ArenaRanking): string {
  return t("social.arena.record", { wins, losses, draws });
}

function Leaderboard({ requester, mode }: ArenaProps): JSX.Element {
  const rows = useFetched(requester, api.getLeaderboard, { mode });
  if (!rows) return <LoadingLine />;
  if (rows.length === 0) return <Blank shape={Trophy}>{t("social.arena.noBoard")}</Blank>;
  return (
    <>
      {rows.map((row) => (
        <ListRow
          key={row.heroId}
          marked={row.heroId === requester.company.heroId}
          icon={
            <span class="rank-star" data-place={row.place}>
              {row.place}
            </span>
          }
          name={<bdi>{row.name}</bdi>}
          line={recordText(row)}
        >
          <b class="figure">{row.rating}</b>
        </ListRow>
      ))}
    </>
  );
}

function Matches({ view, mode }: ArenaProps): JSX.Element {
  const matches = view.matches.filter((match) => match.mode === mode);
  if (matches.length === 0) return <Blank shape={Swords}>{t("social.arena.noMatches")}</Blank>;
  return (
    <>
      {matches.map(({ id, outcome, against, at, change }) => (
        <ListRow
          key={id}
          icon={<Emblem {...MARKS[outcome]} />}
          name={t(`social.arena.outcomes.${outcome}`)}
          line={[...against.map((name) => t("social.name", { name })), formatDayAndTime(at)].join(" · ")}
        >
          {change !== 0 && (
            <b class={`figure delta ${change > 0 ? "gain" : "worse"}`} dir="ltr">
              {change > 0 ? `+${change}` : `−${-change}`}
            </b>
          )}
        </ListRow>
      ))}
    </>
  );
}

function Actions({ requester, view: { entry, barredUntil }, mode }: ArenaProps): JSX.Element {
  const { company } = requester;
  const now = useNow(company);
  if (entry?.state === "waiting") {
    const time = formatClock(Math.max(0, now - entry.since) / 1000);
    return (
      <>
        <small class="searching">
          <Icon shape={LoaderCircle} />
          {entry.partner === null
            ? t("social.arena.searching", { time })
            : t("social.arena.searchingWith", { time, name: entry.partner })}
        </small>
        <Button onPress={() => requester.act(api.cancelArena, {})}>{t("social.cancel")}</Button>
      </>
    );
  }
  if (entry) {
    const { summons } = entry;
    if (!summons) return <small>{t("refusals.in_match")}</small>;
    return (
      <Button kind="primary" icon={Swords} onPress={() => company.link.joinFight(summons)}>
        {t("social.arena.enter")}
      </Button>
    );
  }
  if (barredUntil !== null && barredUntil > now)
    return <small>{t("social.arena.barred", { time: formatClock(Math.ceil((barredUntil - now) / 1000)) })}</small>;
  const members = company.party.value?.party?.members ?? [];
  const leadsPair = mode === "pairs" && members.length === 2 && members[0]?.heroId === company.heroId;
  const signUp = (together: boolean) => () => requester.act(api.enterArena, { mode, together });
  return (
    <>
      <Button kind="primary" icon={Swords} onPress={signUp(leadsPair)}>
        {t(leadsPair ? "social.arena.together" : "social.arena.signUp")}
      </Button>
      {leadsPair && <Button onPress={signUp(false)}>{t("social.arena.alone")}</Button>}
    </>
  );
}

function OwnStanding(props: ArenaProps): JSX.Element {
  const { requester, view, mode } = props;
  const { content } = requester.company;
  const standing = view.standings[mode];
  const { rating, place } = standing;
  return (
    <Detail
      icon={<Emblem shape={Swords} tint="var(--gold)" />}
      title={t("social.arena.rating", { rating })}
      line={
        place === null ? t("social.arena.unplaced") : `${t("social.arena.place", { place })} · ${recordText(standing)}`
      }
      actions={<Actions {...props} />}
    >
      <p class="lore">{t(`social.arena.about.${mode}`)}</p>
      <p class="caption">
        {t("social.arena.reward")}
        <span>{t("social.arena.left", { left: `${view.rewardsLeft}/${content.realm.arena.paid_a_day}` })}</span>
      </p>
      <GoodsList content={content} goods={content.realm.arena.rewards.won} />
    </Detail>
  );
}

const LISTS = { leaderboard: Leaderboard, matches: Matches };
type List = keyof typeof LISTS;

export function ArenaPanel({ company }: CompanyProps): JSX.Element {
  const requester = useRequester(company, "arena");
  const view = company.arena.value;
  const [mode, setMode] = useState<api.MatchMode>(view?.entry?.mode ?? view?.matches[0]?.mode ?? "duel");
  const [list, setList] = useState<List>("leaderboard");
  if (!view) return <LoadingLine />;
  const props = { requester, view, mode };
  const Shown = LISTS[list];
  const modes = api.MATCH_MODES.map((each) => [each, t(`social.arena.modes.${each}`)] as const);
  const lists = (Object.keys(LISTS) as List[]).map((each) => [each, t(`social.arena.${each}`)] as const);
  const bar = (
    <>
      <Choice label={t("social.arena.mode")} options={modes} value={mode} onChange={setMode} />
      <Choice label={t("social.list")} options={lists} value={list} onChange={setList} />
    </>
  );
  return (
    <SocialPage requester={requester} name="arena" bar={bar} detail={<OwnStanding {...props} />}>
      <Shown key={mode} {...props} />
    </SocialPage>
  );
}
