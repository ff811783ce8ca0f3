import type { JSX } from "preact";
import { need } from "../../data/lookup.ts";
import { inLanguage, t } from "../i18n.ts";
import { Button } from "../widgets/button.tsx";
import { ItemIcon } from "./panels/index.ts";
import type { Saga } from "./saga.ts";
import { betterGear } from "./waiting.ts";

/** Offers to put on better gear that has just been given. */
export function GearOffer({ saga, isNew }: { saga: Saga; isNew: (item: string) => boolean }): JSX.Element | null {
  const { content } = saga;
  const hero = saga.hero.value;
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
      <Button onPress={() => saga.order({ type: "equip", item: gear.item, plus: gear.plus })}>
        {t("adventure.talk.equip")}
      </Button>
    </div>
  );
}
