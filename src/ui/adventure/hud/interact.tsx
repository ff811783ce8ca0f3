import type { JSX } from "preact";
import { need } from "../../../data/lookup.ts";
import { regionIdOf } from "../../../progress/hero/hero.ts";
import type { Spot } from "../../../game/adventure/region-view.ts";
import { latching } from "../../hud/fight/latching.ts";
import { t } from "../../i18n.ts";
import { KeyHint } from "../../input/key-hints.tsx";
import { Icon } from "../../widgets/icon.tsx";
import type { AdventureViewModel, AdventureProps } from "../view-model/view-model.ts";
import { spotIcon, spotName } from "../view-model/spot-facts.ts";

function verbOf({ kind, state }: Spot): string {
  if (state === "locked") return t("adventure.interact.locked");
  return t(`adventure.interact.${kind === "npc" || kind === "set_piece" ? kind : "open"}`);
}

function objectOf({ content, hero }: AdventureViewModel, spot: Spot): string {
  const keys = need(content.regions, regionIdOf(content, hero.value)).chests.find(({ id }) => id === spot.id)?.keys;
  return spot.kind === "chest" && keys ? t("adventure.interact.chest", { count: keys }) : spotName(spot);
}

export function Interact({ viewModel, controls }: AdventureProps): JSX.Element | null {
  const spot = viewModel.near.value;
  return (
    spot && (
      <button key={spot.key} {...latching(controls, "gate")} class="button primary interact">
        <Icon shape={spotIcon(viewModel.content, spot)} />
        <span dir={document.dir === "rtl" ? "rtl" : "ltr"}>
          {verbOf(spot)}
          <small>{objectOf(viewModel, spot)}</small>
        </span>
        <KeyHint controls={controls} of={["gate"]} />
      </button>
    )
  );
}
