import { Flame, Hourglass, Skull, Swords, Trophy } from "lucide";
import type { JSX } from "preact";
import { callRaid, outranks, type Guild } from "../../../net/api/guild.ts";
import { Detail } from "../../adventure/panels/board.tsx";
import { GoodsList } from "../../adventure/panels/items/goods.tsx";
import { formatClock } from "../../format.ts";
import { nameIn, t } from "../../i18n.ts";
import { Button } from "../../widgets/button.tsx";
import { useNow, type RequesterProps } from "./requester.tsx";
import { Blank, Emblem, formatDayAndTime, ListRow } from "./parts.tsx";

export type GuildProps = RequesterProps & { readonly guild: Guild };

const MARKS = {
  running: { shape: Swords, tint: "var(--turquoise)" },
  won: { shape: Trophy, tint: "var(--gold)" },
  lost: { shape: Skull, tint: "var(--enemy)" },
  lapsed: { shape: Hourglass, tint: "var(--ink-soft)" },
};

export function RaidHistory({ guild: { raids } }: GuildProps): JSX.Element {
  if (raids.length === 0) return <Blank shape={Flame}>{t("social.raid.none")}</Blank>;
  return (
    <>
      {raids.map(({ id, state, by, came, calledAt }) => (
        <ListRow
          key={id}
          marked={state === "running"}
          icon={<Emblem {...MARKS[state]} />}
          name={t(`social.raid.states.${state}`)}
          line={[by && t("social.raid.by", { name: by }), came && t("social.raid.came", { came })]
            .filter(Boolean)
            .join(" · ")}
        >
          <small>{formatDayAndTime(calledAt)}</small>
        </ListRow>
      ))}
    </>
  );
}

function RaidAction({ requester, guild }: GuildProps): JSX.Element {
  const { company } = requester;
  const { summons, raids, raidAt, rank } = guild;
  const waitS = (raidAt - useNow(company)) / 1000;
  if (summons) {
    return (
      <Button kind="primary" icon={Swords} onPress={() => company.link.joinFight(summons)}>
        {t("social.raid.join")}
      </Button>
    );
  }
  if (raids[0]?.state === "running") return <small>{t("refusals.raid_running")}</small>;
  if (waitS > 0) return <small>{t("social.raid.rest", { time: formatClock(Math.ceil(waitS)) })}</small>;
  if (!outranks(rank, "member")) return <small>{t("social.raid.officers")}</small>;
  return (
    <Button kind="primary" icon={Flame} onPress={() => requester.act(callRaid, {})}>
      {t("social.raid.call")}
    </Button>
  );
}

export function RaidDetail(props: GuildProps): JSX.Element {
  const { content } = props.requester.company;
  const { rewardAt } = props.guild;
  return (
    <Detail
      rarity="legendary"
      icon={<Emblem shape={Flame} tint="var(--caution)" />}
      title={nameIn(content.encounters, content.shard.raid.encounter)}
      line={t("social.raid.about", { time: formatClock(content.shard.raid.limit_s) })}
      actions={<RaidAction {...props} />}
    >
      <p class="caption">
        {rewardAt === null ? t("social.raid.reward") : t("social.raid.paid", { time: formatDayAndTime(rewardAt) })}
      </p>
      <GoodsList content={content} goods={content.realm.raid.reward} />
    </Detail>
  );
}
