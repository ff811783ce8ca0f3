import { Check } from "lucide";
import type { JSX } from "preact";
import type { AdventureContent } from "../../../../data/kinds.ts";
import { find } from "../../../../data/lookup.ts";
import { isSame } from "../../../../progress/hero/bag.ts";
import { applyCommand } from "../../../../progress/hero/apply.ts";
import type { Piece } from "../../../../progress/hero/hero.ts";
import type { AdventureNotification } from "../../../../game/adventure/contract.ts";
import { nameIn, t } from "../../../i18n.ts";
import { Button } from "../../../widgets/button.tsx";
import { Icon } from "../../../widgets/icon.tsx";
import { pieceName, stackName } from "../items/item-detail.tsx";
import type { AdventureViewModel } from "../../view-model/view-model.ts";

function lineOf(content: AdventureContent, news: AdventureNotification): string | undefined {
  switch (news.type) {
    case "bought":
    case "sold":
    case "discarded":
    case "moved_in":
      return t(`adventure.receipt.${news.type}`, { item: stackName(content, news) });
    case "upgraded":
      return t("adventure.receipt.upgraded", { item: pieceName(content, news) });
    case "equipped":
    case "used":
      return t(`adventure.receipt.${news.type}`, { item: nameIn(content.items, news.item) });
    case "outfit_bought":
      return t("adventure.receipt.outfit_bought", { outfit: nameIn(content.outfits, news.outfit) });
    case "bag_grown":
      return t("adventure.receipt.bag_grown", { slots: news.slots });
    default:
      return undefined;
  }
}

/** The gear that a deal has brought, if the hero can put it on and does not wear its like. */
function gearToEquip(viewModel: AdventureViewModel, news: readonly AdventureNotification[]): Piece | undefined {
  const { content } = viewModel;
  const hero = viewModel.hero.value;
  return news
    .flatMap((each) =>
      each.type === "bought" || each.type === "upgraded" ? [{ item: each.item, plus: each.plus }] : [],
    )
    .find((piece) => {
      const slot = find(content.items, piece.item)?.wear?.slot;
      const canEquip = applyCommand(content, hero, { type: "equip", ...piece }, viewModel.now.value).ok;
      return slot !== undefined && !isSame(hero.worn[slot], piece) && canEquip;
    });
}

/** Says what the last order in this dialog has done. It follows the news, so in a realm it tells only what is stored. */
export function Receipt({ viewModel }: { viewModel: AdventureViewModel }): JSX.Element {
  const news = viewModel.receipt.value;
  const lines = news.flatMap((each) => lineOf(viewModel.content, each) ?? []);
  const gear = gearToEquip(viewModel, news);
  return (
    <div class="receipt" role="status">
      {lines.length > 0 && (
        // A new key plays its entrance again, so that a second purchase of one thing is seen too.
        <div key={news}>
          <Icon shape={Check} />
          <p>{lines.join(" ")}</p>
          {gear && (
            <Button onPress={() => viewModel.order({ type: "equip", ...gear })}>{t("adventure.talk.equip")}</Button>
          )}
        </div>
      )}
    </div>
  );
}
