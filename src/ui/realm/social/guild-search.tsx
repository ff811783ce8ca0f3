import { Search, Shield } from "lucide";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import * as api from "../../../net/api/guild.ts";
import { Detail } from "../../adventure/panels/board.tsx";
import { t } from "../../i18n.ts";
import { Button } from "../../widgets/button.tsx";
import { Toggle } from "../../widgets/fields.tsx";
import { fitsLimit } from "../../widgets/text-field.tsx";
import { LoadingLine, useFetched, type RequesterProps } from "./requester.tsx";
import { Blank, Emblem, SocialPage, ListRow, TextForm, tintOf } from "./parts.tsx";

const TYPING_MS = 300;

function Founding({ requester }: RequesterProps): JSX.Element {
  const [name, setName] = useState("");
  const [open, setOpen] = useState(true);
  const create = (): void => requester.act(api.createGuild, { name, open });
  return (
    <Detail
      icon={<Emblem shape={Shield} />}
      title={t("social.guild.found")}
      line={t("social.guild.about")}
      actions={
        <Button kind="primary" onPress={create}>
          {t("social.guild.create")}
        </Button>
      }
    >
      <TextForm
        label={t("social.guild.name")}
        most={api.GUILD_NAME.most}
        value={name}
        onInput={setName}
        onSubmit={create}
      />
      <Toggle label={t("social.guild.open")} about={t("social.guild.openAbout")} on={open} onChange={setOpen} />
    </Detail>
  );
}

function Card({ requester, card }: RequesterProps & { card: api.GuildCard }): JSX.Element {
  const { id: guildId, name, open, members, leader, raidsWon, applied } = card;
  const most = requester.company.content.realm.guild.most_members;
  const join = (): void =>
    requester.act(api.joinGuild, { guildId }, (state) => state === "applied" && t("social.guild.applied", { name }));
  return (
    <ListRow
      icon={<Emblem shape={Shield} tint={tintOf(guildId)} />}
      name={
        <>
          <bdi>{name}</bdi>
          <small class="social-pill" dir="ltr">{`${members}/${most}`}</small>
        </>
      }
      line={t("social.guild.card", { leader, won: raidsWon })}
    >
      {applied && !open ? (
        <Button onPress={() => requester.act(api.withdrawApplication, { guildId })}>
          {t("social.guild.withdraw")}
        </Button>
      ) : (
        members < most && <Button onPress={join}>{t(open ? "social.join" : "social.guild.apply")}</Button>
      )}
    </ListRow>
  );
}

/** For a hero who has no guild. */
export function GuildSearch({ requester }: RequesterProps): JSX.Element {
  const [typed, setTyped] = useState("");
  const [search, setSearch] = useState("");
  useEffect(() => {
    const timer = setTimeout(() => fitsLimit(typed, api.GUILD_NAME.most) && setSearch(typed), TYPING_MS);
    return () => clearTimeout(timer);
  }, [typed]);
  const cards = useFetched(requester, api.listGuilds, { search });
  const bar = (
    <TextForm
      label={t("social.guild.search")}
      most={api.GUILD_NAME.most}
      value={typed}
      onInput={setTyped}
      onSubmit={() => setSearch(typed)}
    />
  );
  return (
    <SocialPage requester={requester} name="guild" bar={bar} detail={<Founding requester={requester} />}>
      {cards?.map((card) => <Card key={card.id} requester={requester} card={card} />) ?? <LoadingLine />}
      {cards?.length === 0 && (
        <Blank shape={search ? Search : Shield}>{t(search ? "social.guild.noMatch" : "social.guild.noneYet")}</Blank>
      )}
    </SocialPage>
  );
}
