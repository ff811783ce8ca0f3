import type { JSX } from "preact";
import { CURRENCY_ICONS } from "../../../../data/icons.ts";
import type { AdventureContent } from "../../../../data/kinds.ts";
import { find } from "../../../../data/lookup.ts";
import { CURRENCIES, type Currency, type Goods } from "../../../../data/schemas/goods.ts";
import type { Hero } from "../../../../progress/hero/hero.ts";
import { nameIn, t } from "../../../i18n.ts";
import { Glyph, ItemIcon } from "./item-icon.tsx";
import { formatFigure } from "../words.ts";

export function Amount({ of, amount }: { of: Currency | "exp"; amount: number }): JSX.Element {
  const name = t(`panels.goods.${of}`);
  return (
    <span class="amount" data-of={of} title={name}>
      <span role="img" aria-label={name}>
        <Glyph name={CURRENCY_ICONS[of]} />
      </span>
      <bdi>{formatFigure(amount)}</bdi>
    </span>
  );
}

export function Purse({ hero, only = CURRENCIES }: { hero: Hero; only?: readonly Currency[] }): JSX.Element {
  return (
    <ul class="purse" aria-label={t("panels.purse")}>
      {only.map((currency) => (
        <li key={currency}>
          <Amount of={currency} amount={hero.purse[currency]} />
        </li>
      ))}
    </ul>
  );
}

export function GoodsList({ content, goods }: { content: AdventureContent; goods: Goods }): JSX.Element {
  return (
    <ul class="goods">
      {(["exp", ...CURRENCIES] as const)
        .filter((of) => goods[of] > 0)
        .map((of) => (
          <li key={of}>
            <Amount of={of} amount={goods[of]} />
            <small aria-hidden="true">{t(`panels.units.${of}`, { count: goods[of] })}</small>
          </li>
        ))}
      {goods.items.map(({ item, count }, index) => (
        <li key={index}>
          <ItemIcon item={find(content.items, item)} />
          <span>{nameIn(content.items, item)}</span>
          {count > 1 && <bdi dir="ltr">×{count}</bdi>}
        </li>
      ))}
    </ul>
  );
}
