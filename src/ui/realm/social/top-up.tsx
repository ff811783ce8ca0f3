import { Check, Gem, Ticket } from "lucide";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { vipRankOf } from "../../../progress/hero/vip.ts";
import { getTopUps, redeemCode } from "../../../net/api/mail.ts";
import { Detail } from "../../adventure/panels/board.tsx";
import { Amount } from "../../adventure/panels/items/goods.tsx";
import { formatFigure } from "../../adventure/panels/words.ts";
import { t } from "../../i18n.ts";
import { LoadingLine, useRequester, useFetched, useNow, type CompanyProps } from "./requester.tsx";
import { Blank, Emblem, formatDayAndTime, SocialPage, ListRow, TextForm } from "./parts.tsx";

function Holdings({ company }: CompanyProps): JSX.Element {
  useNow(company);
  const { hero } = company.link.adventure;
  return (
    <Detail icon={<Emblem shape={Gem} tint="#ff8fd0" />} title={t("social.topUp.title")} line={t("social.topUp.about")}>
      <p class="caption">{t("panels.purse")}</p>
      <ul class="purse">
        <li>
          <Amount of="jewels" amount={hero.purse.jewels} />
        </li>
        <li class="vip-points">{t("panels.vip.rank", { rank: vipRankOf(company.content, hero) })}</li>
        <li>{t("social.topUp.vip", { points: formatFigure(hero.vipPoints) })}</li>
      </ul>
      <p class="lore">{t("social.topUp.noSale")}</p>
    </Detail>
  );
}

export function TopUpPanel({ company }: CompanyProps): JSX.Element {
  const requester = useRequester(company);
  const [code, setCode] = useState("");
  const history = useFetched(requester, getTopUps, {});
  const redeem = (): void =>
    requester.act(redeemCode, { code }, ({ jewels, vipPoints }) => {
      setCode("");
      return t("social.topUp.done", { jewels: formatFigure(jewels), points: formatFigure(vipPoints) });
    });
  const bar = (
    <TextForm
      code
      label={t("social.topUp.code")}
      most={64}
      value={code}
      onInput={setCode}
      onSubmit={redeem}
      send={{ icon: Check, label: t("social.topUp.redeem") }}
    />
  );
  return (
    <SocialPage requester={requester} name="top-up" bar={bar} detail={<Holdings company={company} />}>
      {history?.map(({ hint, hero, at, jewels, vipPoints }) => (
        <ListRow
          key={`${at} ${hint}`}
          icon={<Emblem shape={Ticket} tint="#ff8fd0" />}
          name={<bdi dir="ltr">••••-{hint}</bdi>}
          line={[hero && t("social.name", { name: hero }), formatDayAndTime(at)].filter(Boolean).join(" · ")}
        >
          <div class="paid">
            <Amount of="jewels" amount={jewels} />
            <small class="vip-points">{t("social.topUp.vip", { points: formatFigure(vipPoints) })}</small>
          </div>
        </ListRow>
      )) ?? <LoadingLine />}
      {history?.length === 0 && <Blank shape={Ticket}>{t("social.topUp.none")}</Blank>}
    </SocialPage>
  );
}
