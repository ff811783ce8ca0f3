// Daily gifts, events and ranks. Start here.
import { Check, ClockAlert } from "lucide";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { CURRENCY_ICONS } from "../../../../data/icons.ts";
import { find } from "../../../../data/lookup.ts";
import { CURRENCIES, type Goods } from "../../../../data/schemas/goods.ts";
import { canResetClock, clockHold } from "../../../../progress/hero/clock.ts";
import { canClaimGift, nextGift } from "../../../../progress/hero/daily.ts";
import { t } from "../../../i18n.ts";
import { Choice } from "../../../widgets/fields.tsx";
import { Icon } from "../../../widgets/icon.tsx";
import { OrderButton } from "../board.tsx";
import { EventList } from "./event-list.tsx";
import { GoodsList } from "../items/goods.tsx";
import { Glyph, paintOf } from "../items/item-icon.tsx";
import type { PanelProps } from "../props.ts";
import { refusalText } from "../refusal-text.ts";
import { VipRanks } from "./vip-ranks.tsx";

function ClockNotice({ panel }: { panel: PanelProps }): JSX.Element | null {
  const { content, hero, now } = panel;
  const hold = clockHold(hero, now);
  if (!hold) return null;
  const resets = canResetClock(hero, now);
  return (
    <div class="clock-notice" role="status">
      <Icon shape={ClockAlert} />
      <p>
        {refusalText(content, { reason: "clock", ...hold })} {resets && t("panels.clock.offer")}
      </p>
      {resets && (
        <OrderButton panel={panel} kind="plain" command={{ type: "reset_clock" }}>
          {t("panels.clock.reset")}
        </OrderButton>
      )}
    </div>
  );
}

function GiftDays(panel: PanelProps): JSX.Element {
  const { content, hero, now } = panel;
  const due = canClaimGift(hero, now);
  const { gifts } = content.adventure;
  // A week that ended today stays full until tomorrow.
  const next = nextGift(content, hero) || (due || hero.gifts === 0 ? 0 : gifts.length);
  const picture = (goods: Goods): JSX.Element => {
    const of = CURRENCIES.find((currency) => goods[currency] > 0) ?? (goods.items[0] ? undefined : "exp");
    const item = find(content.items, goods.items[0]?.item ?? "");
    return (
      <span class="gift-picture" data-of={of} style={paintOf(item)}>
        <Glyph name={of ? CURRENCY_ICONS[of] : item?.icon} />
      </span>
    );
  };
  return (
    <>
      <ol class="gift-days">
        {gifts.map((goods, index) => (
          <li key={index} data-state={index < next ? "taken" : index === next && due ? "due" : "later"}>
            <strong>{t("panels.gift.day", { day: index + 1 })}</strong>
            {picture(goods)}
            <GoodsList content={content} goods={goods} />
            {index < next && (
              <span class="taken" role="img" aria-label={t("panels.gift.taken")}>
                <Icon shape={Check} />
              </span>
            )}
          </li>
        ))}
      </ol>
      <div class="gift-claim">
        <small>{t(due || clockHold(hero, now) ? "panels.gift.rule" : "panels.gift.tomorrow")}</small>
        {due && (
          <OrderButton panel={panel} command={{ type: "claim_gift" }}>
            {t("panels.gift.claim")}
          </OrderButton>
        )}
      </div>
    </>
  );
}

const PAGES = { gift: GiftDays, vip: VipRanks, events: EventList };
type Page = keyof typeof PAGES;

export function RewardsPanel(panel: PanelProps): JSX.Element {
  const [page, setPage] = useState<Page>("gift");
  const Shown = PAGES[page];
  const options = (Object.keys(PAGES) as Page[]).map((each) => [each, t(`panels.${each}.title`)] as const);
  return (
    <div class="rewards">
      <Choice label={t("panels.rewards")} options={options} value={page} onChange={setPage} />
      <div key={page} class="rewards-page" role="group" aria-label={t(`panels.${page}.title`)} tabIndex={0}>
        <ClockNotice panel={panel} />
        <Shown {...panel} />
      </div>
    </div>
  );
}
