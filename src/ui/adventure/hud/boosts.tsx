import type { JSX } from "preact";
import { find } from "../../../data/lookup.ts";
import { formatClock } from "../../format.ts";
import { nameIn } from "../../i18n.ts";
import { ItemIcon } from "../panels/index.ts";
import type { AdventureViewModel } from "../view-model/view-model.ts";

const ENDING_S = 10;

/** The items whose effects are in force, each with the time that it has left. */
export function Boosts({ viewModel }: { viewModel: AdventureViewModel }): JSX.Element {
  const { items } = viewModel.content;
  return (
    <div class="boosts">
      {Object.entries(viewModel.boosts.value).map(([item, seconds]) => (
        <p
          key={item}
          class={`chip boost${seconds <= ENDING_S ? " ending" : ""}`}
          role="timer"
          aria-label={nameIn(items, item)}
          title={nameIn(items, item)}
        >
          <ItemIcon item={find(items, item)} />
          <bdi class="digits">{formatClock(seconds)}</bdi>
        </p>
      ))}
    </div>
  );
}
