import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { SLOT_ICONS } from "../../../../data/icons.ts";
import type { Outfit } from "../../../../data/schemas/item.ts";
import { bagSlots } from "../../../../progress/hero/bag.ts";
import { adventurerCard } from "../../../../progress/hero/card.ts";
import { bagPrice } from "../../../../progress/hero/services.ts";
import { inLanguage, t } from "../../../i18n.ts";
import { heroColourOf } from "../../heroes/portrait.tsx";
import { Board, Detail, OrderButton, Ware } from "../board.tsx";
import { FigureChanges } from "../items/figures.tsx";
import { Amount, Purse } from "../items/goods.tsx";
import { ItemIcon } from "../items/item-icon.tsx";
import { Mannequin } from "../character/mannequin.tsx";
import type { NpcPanelProps } from "../props.ts";

const BAG = { icon: SLOT_ICONS.bag, rarity: "uncommon" } as const;

function BagDetail({ panel }: { panel: NpcPanelProps }): JSX.Element {
  const { content, hero, npc } = panel;
  const price = bagPrice(content, hero);
  const before = bagSlots(content, hero);
  const after = price === null ? before : bagSlots(content, { ...hero, bagSteps: hero.bagSteps + 1 });
  return (
    <Detail
      icon={<ItemIcon item={BAG} />}
      title={t("panels.tailor.bag")}
      line={t("panels.tailor.bagLine")}
      rarity={BAG.rarity}
      actions={
        <OrderButton
          panel={panel}
          command={{ type: "buy_bag", npc }}
          {...(price !== null && { price: ["jewels", price] })}
        >
          {t("panels.tailor.widen")}
        </OrderButton>
      }
    >
      <FigureChanges
        title={t("panels.bag.title")}
        changes={[{ label: t("panels.tailor.slots"), before, after, format: String }]}
      />
    </Detail>
  );
}

function OutfitDetail({ panel, outfit }: { panel: NpcPanelProps; outfit: Outfit }): JSX.Element {
  const { content, hero, npc } = panel;
  const { id, rarity } = outfit;
  const triedOn = adventurerCard(content, { ...hero, outfit: id });
  const isOn = hero.outfit === id;
  const button = hero.outfits.includes(id) ? (
    <OrderButton
      panel={panel}
      kind={isOn ? "plain" : "primary"}
      command={{ type: "wear_outfit", outfit: isOn ? null : id }}
    >
      {t(isOn ? "panels.bag.unequip" : "panels.tailor.wear")}
    </OrderButton>
  ) : (
    <OrderButton panel={panel} command={{ type: "buy_outfit", npc, outfit: id }} price={["jewels", outfit.jewels]}>
      {t("panels.shop.do_buy")}
    </OrderButton>
  );
  const line = (
    <>
      <b>{t(`panels.rarities.${rarity}`)}</b> · {t("panels.tailor.looksOnly")}
    </>
  );
  return (
    <Detail
      icon={<ItemIcon item={outfit} />}
      title={inLanguage(outfit.name)}
      line={line}
      rarity={rarity}
      actions={button}
    >
      <Mannequin attire={triedOn.body?.attire ?? []} colour={heroColourOf(content, hero)} />
      <p class="lore">{inLanguage(outfit.summary)}</p>
    </Detail>
  );
}

export function TailorPanel(panel: NpcPanelProps): JSX.Element {
  const { content, hero } = panel;
  const outfits = Object.values(content.outfits).sort((a, b) => a.jewels - b.jewels);
  const [chosen, choose] = useState<Outfit | undefined>(outfits[0]);
  const price = bagPrice(content, hero);
  const priceTag = (jewels: number): JSX.Element => (
    <span class={jewels > hero.purse.jewels ? "too-dear" : ""}>
      <Amount of="jewels" amount={jewels} />
    </span>
  );
  return (
    <Board
      name="tailor"
      receipt={panel.receipt}
      bar={
        <>
          <small>{t("panels.tailor.hint")}</small>
          <Purse hero={hero} only={["jewels"]} />
        </>
      }
      detail={chosen ? <OutfitDetail panel={panel} outfit={chosen} /> : <BagDetail panel={panel} />}
    >
      <div class="wares">
        <Ware
          id="bag"
          icon={<ItemIcon item={BAG} />}
          name={t("panels.tailor.bag")}
          chosen={!chosen}
          onChoose={() => choose(undefined)}
        >
          {price === null ? <b>{t("panels.tailor.largest")}</b> : priceTag(price)}
        </Ware>
        {outfits.map((outfit) => (
          <Ware
            key={outfit.id}
            id={outfit.id}
            icon={<ItemIcon item={outfit} />}
            name={inLanguage(outfit.name)}
            chosen={outfit === chosen}
            onChoose={() => choose(outfit)}
          >
            {hero.outfits.includes(outfit.id) ? (
              <b>{t(hero.outfit === outfit.id ? "panels.forge.worn" : "panels.tailor.owned")}</b>
            ) : (
              priceTag(outfit.jewels)
            )}
          </Ware>
        ))}
      </div>
    </Board>
  );
}
