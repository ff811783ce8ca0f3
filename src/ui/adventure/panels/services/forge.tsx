import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { find, need } from "../../../../data/lookup.ts";
import { SLOTS } from "../../../../data/schemas/item.ts";
import { heldOf, heldStacks } from "../../../../progress/hero/bag.ts";
import { adventurerCard } from "../../../../progress/hero/card.ts";
import type { Piece } from "../../../../progress/hero/hero.ts";
import { upgradeCost } from "../../../../progress/hero/services.ts";
import { wearing } from "../../../../progress/hero/sheet.ts";
import { nameIn, t } from "../../../i18n.ts";
import { Board, NoDetail, OrderButton, Ware } from "../board.tsx";
import { FigureChanges, changesOf } from "../items/figures.tsx";
import { Amount, Purse } from "../items/goods.tsx";
import { ItemDetail, pieceKey, pieceName } from "../items/item-detail.tsx";
import { ItemIcon } from "../items/item-icon.tsx";
import type { NpcPanelProps } from "../props.ts";

function Anvil({
  panel,
  piece,
  onRaised,
}: {
  panel: NpcPanelProps;
  piece: Piece;
  onRaised: (next: Piece) => void;
}): JSX.Element {
  const { content, hero, npc } = panel;
  const { item, plus } = piece;
  const cost = upgradeCost(content, need(content.items, item), plus);
  if (!cost)
    return <ItemDetail panel={panel} piece={piece} worn actions={<small>{t("panels.refusals.at_most")}</small>} />;
  const next = { item, plus: plus + 1 };
  const cardWith = (one: Piece): ReturnType<typeof adventurerCard> =>
    adventurerCard(content, wearing(content, hero, one));
  const have = heldOf(hero, cost.material);
  const button = (
    <OrderButton panel={panel} command={{ type: "upgrade", npc, item, plus }} onSent={() => onRaised(next)}>
      {t("panels.forge.upgrade", { plus: `+${next.plus}` })}
    </OrderButton>
  );
  return (
    <ItemDetail panel={panel} piece={piece} actions={button}>
      <ul class="goods" aria-label={t("panels.forge.cost")}>
        {(["gold", "mana_stones"] as const).map((of) => (
          <li key={of} class={hero.purse[of] < cost[of] ? "too-dear" : ""}>
            <Amount of={of} amount={cost[of]} />
          </li>
        ))}
        <li class={have < cost.materials ? "too-dear" : ""}>
          <ItemIcon item={find(content.items, cost.material)} />
          <span>{nameIn(content.items, cost.material)}</span>
          <bdi dir="ltr">×{cost.materials}</bdi>
        </li>
      </ul>
      <FigureChanges title={t("panels.forge.after")} changes={changesOf(cardWith(piece), cardWith(next))} />
    </ItemDetail>
  );
}

export function ForgePanel(panel: NpcPanelProps): JSX.Element {
  const { content, hero } = panel;
  const worn = SLOTS.flatMap((slot) => hero.worn[slot] ?? []);
  const spare = heldStacks(hero).filter((stack) => !worn.some((piece) => pieceKey(piece) === pieceKey(stack)));
  const pieces = [...worn, ...spare].filter(({ item }) => find(content.items, item)?.wear);
  const [wanted, choose] = useState<Piece | undefined>();
  const same = pieces.filter(({ item }) => item === wanted?.item);
  // Until a realm has answered, the piece is still the one from before its upgrade.
  const chosen =
    same.find(({ plus }) => plus === wanted?.plus) ?? same.find(({ plus }) => plus + 1 === wanted?.plus) ?? pieces[0];
  return (
    <Board
      name="forge"
      receipt={panel.receipt}
      bar={
        <>
          <small>{t("panels.forge.promise")}</small>
          <Purse hero={hero} only={["gold", "mana_stones"]} />
        </>
      }
      detail={
        chosen ? (
          <Anvil panel={panel} piece={chosen} onRaised={choose} />
        ) : (
          <NoDetail>{t("panels.forge.none")}</NoDetail>
        )
      }
    >
      <div class="wares">
        {pieces.map((piece) => (
          <Ware
            key={pieceKey(piece)}
            id={piece.item}
            icon={<ItemIcon item={find(content.items, piece.item)} plus={piece.plus} />}
            name={pieceName(content, { ...piece, plus: 0 })}
            chosen={piece === chosen}
            onChoose={() => choose(piece)}
          >
            <bdi dir="ltr">
              {piece.plus} / {content.adventure.forge.most}
            </bdi>
            {worn.includes(piece) && <b>{t("panels.forge.worn")}</b>}
          </Ware>
        ))}
      </div>
      <h3 class="caption">{t("panels.forge.materials")}</h3>
      <ul class="goods">
        {[...new Set(pieces.flatMap(({ item }) => find(content.items, item)?.wear?.material ?? []))].map((id) => (
          <li key={id}>
            <ItemIcon item={find(content.items, id)} />
            <span>{nameIn(content.items, id)}</span>
            <bdi dir="ltr">×{heldOf(hero, id)}</bdi>
          </li>
        ))}
      </ul>
      <small>{t("panels.forge.sources")}</small>
    </Board>
  );
}
