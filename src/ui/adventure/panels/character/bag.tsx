import { ArrowDownWideNarrow, Trash2 } from "lucide";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { SLOT_ICONS } from "../../../../data/icons.ts";
import { find } from "../../../../data/lookup.ts";
import { SLOTS, type Slot } from "../../../../data/schemas/item.ts";
import { bagSlots, usedSlots } from "../../../../progress/hero/bag.ts";
import type { Stack } from "../../../../progress/hero/hero.ts";
import { sellPrice, spareOf } from "../../../../progress/hero/trade.ts";
import { t } from "../../../i18n.ts";
import { Button } from "../../../widgets/button.tsx";
import { betterGear } from "../../view-model/waiting.ts";
import { Better, Board, NoDetail, OrderButton } from "../board.tsx";
import { Purse } from "../items/goods.tsx";
import { ItemDetail, pieceKey, pieceName, stackName } from "../items/item-detail.tsx";
import { Glyph, ItemIcon } from "../items/item-icon.tsx";
import type { PanelProps } from "../props.ts";
import { formatFigure } from "../words.ts";

interface Held extends Stack {
  readonly place: Slot | "bag" | "waiting";
}

function isWorn(held: Held): held is Held & { place: Slot } {
  return held.place !== "bag" && held.place !== "waiting";
}

/** It takes the whole stack, since only that frees a slot. What an active quest needs stays. */
function Discard({ panel, stack }: { panel: PanelProps; stack: Stack }): JSX.Element | null {
  const { content, hero, order, ask } = panel;
  const spare = {
    item: stack.item,
    plus: stack.plus,
    count: Math.min(stack.count, spareOf(content, hero, stack.item)),
  };
  if (spare.count === 0) return null;
  const item = find(content.items, spare.item);
  const gold = item ? sellPrice(content, item, spare.plus) * spare.count : 0;
  const question = {
    title: () => t("panels.bag.discardTitle", { item: stackName(content, spare) }),
    text: () => t(gold > 0 ? "panels.bag.discardAskGold" : "panels.bag.discardAsk", { gold: formatFigure(gold) }),
    confirm: () => t("panels.bag.discard"),
    onConfirm: () => order({ type: "discard", ...spare }),
  };
  return <Button kind="quiet" icon={Trash2} label={t("panels.bag.discard")} onPress={() => ask(question)} />;
}

function Actions({
  panel,
  held,
  onMoved,
}: {
  panel: PanelProps;
  held: Held;
  onMoved: (place: Held["place"]) => void;
}): JSX.Element {
  const { content, hero, order } = panel;
  const { item, plus } = held;
  const { wear, use } = find(content.items, item) ?? {};
  if (isWorn(held)) {
    return (
      <OrderButton
        panel={panel}
        kind="plain"
        command={{ type: "unequip", slot: held.place }}
        onSent={() => onMoved("bag")}
      >
        {t("panels.bag.unequip")}
      </OrderButton>
    );
  }
  if (wear) {
    return (
      <OrderButton panel={panel} command={{ type: "equip", item, plus }} onSent={() => onMoved(wear.slot)}>
        {t("panels.bag.equip")}
      </OrderButton>
    );
  }
  if (!use) return <small>{t("panels.bag.sellHint")}</small>;
  return (
    <>
      <OrderButton panel={panel} command={{ type: "use", item }}>
        {t("panels.bag.use")}
      </OrderButton>
      {hero.belt.map((onBelt, slot) => (
        <button
          key={slot}
          type="button"
          class="button"
          data-order="set_belt"
          aria-pressed={onBelt === item}
          onClick={() => order({ type: "set_belt", slot, item: onBelt === item ? null : item })}
        >
          {t("panels.bag.belt", { slot: slot + 1 })}
        </button>
      ))}
    </>
  );
}

export function BagPanel(panel: PanelProps): JSX.Element {
  const { content, hero, order } = panel;
  const worn = SLOTS.flatMap((place): Held[] => {
    const piece = hero.worn[place];
    return piece ? [{ ...piece, count: 1, place }] : [];
  });
  const bag = hero.bag.map((stack): Held => ({ ...stack, place: "bag" }));
  const waiting = hero.waiting.map((stack): Held => ({ ...stack, place: "waiting" }));
  const better = betterGear(content, hero).map(pieceKey);
  const isBetter = (held: Held): boolean => !isWorn(held) && better.includes(pieceKey(held));
  const [wanted, choose] = useState<Held | undefined>(
    () => [...waiting, ...bag].find(isBetter) ?? waiting[0] ?? bag[0] ?? worn[0],
  );
  const all = [...bag, ...worn, ...waiting];
  const same = all.filter((held) => wanted && pieceKey(held) === pieceKey(wanted));
  // Nothing takes the place of what is used up or discarded, or the next press would act on that.
  const chosen = same.find(({ place }) => place === wanted?.place) ?? same[0];
  const slots = bagSlots(content, hero);
  const used = usedSlots(content, hero);

  const tile = (held: Held): JSX.Element => {
    const item = find(content.items, held.item);
    const onBelt = hero.belt.indexOf(held.item);
    const label = t("panels.bag.tile", {
      name: pieceName(content, held),
      rarity: t(`panels.rarities.${item?.rarity ?? "common"}`),
      number: held.count,
    });
    return (
      <button
        key={pieceKey(held) + held.place}
        type="button"
        class="tile"
        data-id={held.item}
        title={pieceName(content, held)}
        aria-label={label}
        aria-pressed={held === chosen}
        onClick={() => choose(held)}
      >
        <ItemIcon item={item} plus={held.plus} count={held.count} />
        {isBetter(held) && <Better />}
        {onBelt >= 0 && <i class="on-belt" data-slot={onBelt + 1} />}
      </button>
    );
  };

  return (
    <Board
      name="bag"
      receipt={panel.receipt}
      bar={
        <>
          <Purse hero={hero} />
          <Button icon={ArrowDownWideNarrow} label={t("panels.bag.sort")} onPress={() => order({ type: "sort" })} />
        </>
      }
      detail={
        chosen ? (
          <ItemDetail
            panel={panel}
            piece={chosen}
            worn={isWorn(chosen)}
            actions={
              <>
                <Actions panel={panel} held={chosen} onMoved={(place) => choose({ ...chosen, place })} />
                {!isWorn(chosen) && <Discard panel={panel} stack={chosen} />}
              </>
            }
          />
        ) : (
          <NoDetail>{t(all.length > 0 ? "panels.shop.choose" : "panels.bag.empty")}</NoDetail>
        )
      }
    >
      {waiting.length > 0 && (
        <div class="overflow">
          <h3 class="caption">{t("panels.bag.waiting")}</h3>
          <div class="tiles">{waiting.map(tile)}</div>
        </div>
      )}
      <div class="worn" role="group" aria-label={t("panels.bag.worn")}>
        {SLOTS.map((slot) => {
          const held = worn.find(({ place }) => place === slot);
          return (
            <div key={slot}>
              {held ? (
                tile(held)
              ) : (
                <span class="tile vacant">
                  <Glyph name={SLOT_ICONS[slot]} />
                </span>
              )}
              <small>{t(`panels.slots.${slot}`)}</small>
            </div>
          );
        })}
      </div>
      <h3 class="caption">
        {t("panels.bag.title")}
        <bdi dir="ltr" class={used >= slots ? "caution" : ""}>
          {used} / {slots}
        </bdi>
      </h3>
      <div class="tiles">
        {bag.map(tile)}
        {Array.from({ length: Math.max(0, slots - used) }, (_, index) => (
          <span key={index} class="tile vacant" />
        ))}
      </div>
    </Board>
  );
}
