import { Plus } from "lucide";
import type { JSX } from "preact";
import { find } from "../../../data/lookup.ts";
import { heldOf, heldStacks } from "../../../progress/hero/bag.ts";
import { latching } from "../../hud/fight/latching.ts";
import { inLanguage, t } from "../../i18n.ts";
import { KeyHint } from "../../input/key-hints.tsx";
import { Icon } from "../../widgets/icon.tsx";
import type { AdventureProps } from "../view-model/view-model.ts";
import { ItemIcon } from "../panels/index.ts";
import { POTIONS } from "./presses.ts";

export function Belt({ viewModel, controls }: AdventureProps): JSX.Element {
  const hero = viewModel.hero.value;
  // An empty slot shows only while the bag holds something to put in it.
  const spare = heldStacks(hero).some(
    ({ item }) => find(viewModel.content.items, item)?.use && !hero.belt.includes(item),
  );
  return (
    <>
      {POTIONS.map((action, slot) => {
        const item = find(viewModel.content.items, hero.belt[slot] ?? "");
        if (!item && !spare) return null;
        const count = item ? heldOf(hero, item.id) : 0;
        const wait = viewModel.potionWaits.value[slot] ?? 0;
        const name = item ? `${inLanguage(item.name)}: ${count}` : t("adventure.emptyBelt");
        return (
          <button
            key={action}
            {...latching(controls, action)}
            class={`action potion ${action}`}
            tabIndex={-1}
            aria-label={name}
            title={name}
            data-state={count === 0 ? "empty" : wait > 0 ? "cooling" : "ready"}
          >
            {item ? <ItemIcon item={item} /> : <Icon shape={Plus} />}
            <i class="ring" style={{ "--wait": wait }} />
            {item && <span class="count">{count}</span>}
            <KeyHint controls={controls} of={[action]} />
          </button>
        );
      })}
    </>
  );
}
