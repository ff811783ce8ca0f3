import { Backpack } from "lucide";
import type { JSX } from "preact";
import { need } from "../../../data/lookup.ts";
import { inLanguage, language, t } from "../../i18n.ts";
import { Button } from "../../widgets/button.tsx";
import { Icon } from "../../widgets/icon.tsx";
import { ItemIcon } from "../panels/index.ts";
import { stackName } from "../panels/items/item-detail.tsx";
import type { AdventureViewModel } from "../view-model/view-model.ts";
import { betterGear } from "../view-model/waiting.ts";

interface RewardProps {
  readonly viewModel: AdventureViewModel;
  /** Whether an item has just been given. */
  readonly isNew: (item: string) => boolean;
}

/** Names the rewards that a full bag could not hold. */
export function WaitingNote({ viewModel, isNew }: RewardProps): JSX.Element | null {
  const names = viewModel.hero.value.waiting
    .filter(({ item }) => isNew(item))
    .map((stack) => stackName(viewModel.content, stack));
  if (names.length === 0) return null;
  return (
    <p class="waiting-note" role="status">
      <Icon shape={Backpack} />
      {t("adventure.news.overflowed", { items: new Intl.ListFormat(language.value).format(names) })}
    </p>
  );
}

/** Offers to put on better gear that has just been given. */
export function GearOffer({ viewModel, isNew }: RewardProps): JSX.Element | null {
  const { content } = viewModel;
  const hero = viewModel.hero.value;
  const gear = betterGear(content, hero).find(({ item }) => isNew(item));
  if (!gear) return null;
  const item = need(content.items, gear.item);
  return (
    <div class="gear-offer">
      <ItemIcon item={item} />
      <p>
        <strong>{inLanguage(item.name)}</strong>
        <small>{t("adventure.talk.better")}</small>
      </p>
      <Button onPress={() => viewModel.order({ type: "equip", item: gear.item, plus: gear.plus })}>
        {t("adventure.talk.equip")}
      </Button>
    </div>
  );
}
