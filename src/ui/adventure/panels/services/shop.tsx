// What NPCs offer: shops, the forge and the tailor. Start here.
import { Minus, Plus } from "lucide";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { find, need } from "../../../../data/lookup.ts";
import { heldOf, heldStacks } from "../../../../progress/hero/bag.ts";
import { MOST_AT_ONCE } from "../../../../progress/hero/commands.ts";
import type { Piece } from "../../../../progress/hero/hero.ts";
import { isQuestDone } from "../../../../progress/hero/quests.ts";
import { isImprovement } from "../../../../progress/hero/sheet.ts";
import { sellPrice, shopOf, spareOf } from "../../../../progress/hero/trade.ts";
import { t } from "../../../i18n.ts";
import { Button } from "../../../widgets/button.tsx";
import { Choice } from "../../../widgets/fields.tsx";
import { Better, Board, NoDetail, OrderButton, Ware } from "../board.tsx";
import { Amount, Purse } from "../items/goods.tsx";
import { ItemDetail, pieceKey, pieceName } from "../items/item-detail.tsx";
import { ItemIcon } from "../items/item-icon.tsx";
import type { NpcPanelProps } from "../props.ts";

const DEALS = ["buy", "sell", "buy_back"] as const;
type Deal = (typeof DEALS)[number];

interface Offer extends Piece {
  readonly key: string;
  /** For one, but for a whole sale that is bought back. */
  readonly gold: number;
  /** How many the hero has, or has sold. */
  readonly count: number;
  /** How many one deal can be about. */
  readonly most: number;
  readonly locked: boolean;
}

function offersOf({ content, hero, npc }: NpcPanelProps, deal: Deal): Offer[] {
  if (deal === "buy_back") {
    // Counted from the oldest, so that a key never passes to the next sale under a second tap.
    return hero.sold.map((sale, index) => ({
      ...sale,
      key: `${pieceKey(sale)}/${hero.sold.length - index}`,
      most: 1,
      locked: false,
    }));
  }
  if (deal === "sell") {
    return heldStacks(hero).flatMap((stack) => {
      const item = find(content.items, stack.item);
      const most = Math.min(stack.count, spareOf(content, hero, stack.item), MOST_AT_ONCE);
      return item
        ? [{ ...stack, key: pieceKey(stack), gold: sellPrice(content, item, stack.plus), most, locked: most === 0 }]
        : [];
    });
  }
  return (shopOf(content, npc)?.stock ?? [])
    .map(({ item, after }) => {
      const { price, wear } = need(content.items, item);
      const most = wear ? 1 : Math.min(Math.floor(hero.purse.gold / Math.max(1, price)), MOST_AT_ONCE);
      const locked = after !== undefined && !isQuestDone(hero, after);
      return { key: item, item, plus: 0, gold: price, count: heldOf(hero, item), most, locked };
    })
    .sort((a, b) => Number(a.locked) - Number(b.locked));
}

function Dealing({ panel, deal, offer }: { panel: NpcPanelProps; deal: Deal; offer: Offer }): JSX.Element {
  const { npc } = panel;
  const { item, plus, most } = offer;
  const [wanted, setWanted] = useState(1);
  const count = Math.max(1, Math.min(wanted, most));
  const command =
    deal === "buy"
      ? ({ type: deal, npc, item, count } as const)
      : { type: deal, npc, item, plus, count: deal === "sell" ? count : offer.count };
  return (
    <>
      {most > 1 && !offer.locked && (
        <div class="stepper" data-repeats>
          <Button icon={Minus} label={t("panels.shop.fewer")} onPress={() => setWanted(count - 1)} />
          <output>{count}</output>
          <Button icon={Plus} label={t("panels.shop.more")} onPress={() => setWanted(count + 1)} />
          {deal === "sell" && (
            <Button kind="quiet" onPress={() => setWanted(most)}>
              {t("panels.shop.all")}
            </Button>
          )}
        </div>
      )}
      <OrderButton panel={panel} command={command} price={["gold", offer.gold * count]} onSent={() => setWanted(1)}>
        {t(`panels.shop.do_${deal}`)}
      </OrderButton>
    </>
  );
}

export function ShopPanel(panel: NpcPanelProps): JSX.Element {
  const { content, hero } = panel;
  const [deal, setDeal] = useState<Deal>("buy");
  const [wanted, choose] = useState<string | undefined>(offersOf(panel, "buy")[0]?.key);
  const offers = offersOf(panel, deal);
  // Nothing takes the place of what is sold, or a second tap would sell that too.
  const chosen = offers.find(({ key }) => key === wanted);
  const changeDeal = (next: Deal): void => {
    setDeal(next);
    choose(offersOf(panel, next)[0]?.key);
  };
  return (
    <Board
      name="shop"
      receipt={panel.receipt}
      bar={
        <>
          <Choice
            label={t("panels.shop.deal")}
            options={DEALS.map((each) => [each, t(`panels.shop.${each}`)] as const)}
            value={deal}
            onChange={changeDeal}
          />
          <Purse hero={hero} only={["gold"]} />
        </>
      }
      detail={
        chosen ? (
          <ItemDetail
            panel={panel}
            piece={chosen}
            actions={<Dealing key={deal + chosen.key} panel={panel} deal={deal} offer={chosen} />}
          />
        ) : (
          <NoDetail>{t(offers.length > 0 ? "panels.shop.choose" : `panels.shop.none_${deal}`)}</NoDetail>
        )
      }
    >
      <div class="wares">
        {offers.map((offer) => (
          <Ware
            key={offer.key}
            id={offer.item}
            icon={<ItemIcon item={find(content.items, offer.item)} plus={offer.plus} count={offer.count} />}
            name={pieceName(content, offer)}
            chosen={offer === chosen}
            locked={offer.locked}
            onChoose={() => choose(offer.key)}
          >
            <span class={deal !== "sell" && offer.gold > hero.purse.gold ? "too-dear" : ""}>
              <Amount of="gold" amount={offer.gold} />
            </span>
            {!offer.locked && isImprovement(content, hero, offer) && <Better />}
          </Ware>
        ))}
      </div>
    </Board>
  );
}
