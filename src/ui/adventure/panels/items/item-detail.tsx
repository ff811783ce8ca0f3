// How an item, a price or a change of figures is shown. Start here.
import type { ComponentChildren, JSX } from "preact";
import type { AdventureContent } from "../../../../data/kinds.ts";
import { find } from "../../../../data/lookup.ts";
import type { Item } from "../../../../data/schemas/item.ts";
import { adventurerCard } from "../../../../progress/hero/card.ts";
import { levelToWear } from "../../../../progress/hero/equipment.ts";
import type { Hero, Piece, Stack } from "../../../../progress/hero/hero.ts";
import { questNeed } from "../../../../progress/hero/quests.ts";
import { wearing } from "../../../../progress/hero/sheet.ts";
import { inLanguage, nameIn, t } from "../../../i18n.ts";
import { Detail } from "../board.tsx";
import { FigureChanges, changesOf } from "./figures.tsx";
import { ItemIcon } from "./item-icon.tsx";
import type { PanelProps } from "../props.ts";
import { itemTraitsOf } from "./traits.ts";

export function pieceKey({ item, plus }: Piece): string {
  return `${item}+${plus}`;
}

export function pieceName(content: AdventureContent, { item, plus }: Piece): string {
  const name = nameIn(content.items, item);
  // Only the number is isolated: a sentence that quotes this takes its direction from the name.
  return plus > 0 ? `${name} \u2066+${plus}\u2069` : name;
}

export function stackName(content: AdventureContent, stack: Stack): string {
  const name = pieceName(content, stack);
  return stack.count > 1 ? `${name} \u2066×${stack.count}\u2069` : name;
}

function kindOf(content: AdventureContent, { wear, use }: Item): string {
  if (!wear) return t(use ? "panels.kinds.usable" : "panels.kinds.material");
  return wear.slot === "weapon" ? nameIn(content.movesets, wear.moveset ?? "") : t(`panels.slots.${wear.slot}`);
}

/** What a worn piece gives, or what another would change. */
function Comparison({
  content,
  hero,
  piece,
  worn,
}: {
  content: AdventureContent;
  hero: Hero;
  piece: Piece;
  worn: boolean;
}): JSX.Element | null {
  const slot = find(content.items, piece.item)?.wear?.slot;
  if (!slot) return null;
  const { [slot]: rival, ...others } = hero.worn;
  const before = adventurerCard(content, worn ? { ...hero, worn: others } : hero);
  const changes = changesOf(before, adventurerCard(content, wearing(content, hero, piece)));
  const title = worn
    ? t("panels.item.gives")
    : rival
      ? t("panels.item.against", { name: pieceName(content, rival) })
      : t("panels.item.ifWorn");
  return <FigureChanges title={title} changes={changes} />;
}

interface ItemDetailProps {
  readonly panel: PanelProps;
  readonly piece: Piece;
  readonly worn?: boolean;
  /** Shown in place of the comparison. */
  readonly children?: ComponentChildren;
  readonly actions: ComponentChildren;
}

export function ItemDetail({ panel, piece, worn = false, children, actions }: ItemDetailProps): JSX.Element {
  const { content, hero } = panel;
  const item = find(content.items, piece.item);
  const icon = <ItemIcon item={item} plus={piece.plus} />;
  const title = pieceName(content, piece);
  if (!item) return <Detail icon={icon} title={title} line={t("panels.item.gone")} actions={actions} />;
  const level = item.wear ? levelToWear(content, item) : 1;
  const quest = questNeed(content, hero, item.id)?.quest;
  const line = (
    <>
      <b>{t(`panels.rarities.${item.rarity}`)}</b> · {kindOf(content, item)}
      {level > 1 && <span class={hero.level < level ? "caution" : ""}> · {t("panels.item.fromLevel", { level })}</span>}
    </>
  );
  return (
    <Detail key={item.id} icon={icon} title={title} line={line} rarity={item.rarity} actions={actions}>
      {children ?? <Comparison content={content} hero={hero} piece={piece} worn={worn} />}
      <ul class="traits">
        {quest !== undefined && <li>{t("panels.item.forQuest", { quest: nameIn(content.quests, quest) })}</li>}
        {find(hero.boosts, item.id) !== undefined && <li>{t("panels.item.inForce")}</li>}
        {itemTraitsOf(content, item).map((trait) => (
          <li key={trait}>{trait}</li>
        ))}
      </ul>
      <p class="lore">{inLanguage(item.summary)}</p>
    </Detail>
  );
}
