import { Check } from "lucide";
import type { JSX } from "preact";
import type { Quest } from "../../../data/schemas/quest.ts";
import { goalsOf } from "../../../progress/hero/quests.ts";
import { Icon } from "../../widgets/icon.tsx";
import type { AdventureViewModel } from "../view-model/view-model.ts";
import { goalText } from "./quest-facts.ts";

interface GoalsProps {
  readonly viewModel: AdventureViewModel;
  readonly quest: Quest;
  /** Only the first that is still to do. */
  readonly brief?: boolean;
}

export function Goals({ viewModel, quest, brief = false }: GoalsProps): JSX.Element {
  const goals = goalsOf(viewModel.content, viewModel.hero.value, quest);
  const shown = brief ? goals.filter(({ have, need }) => have < need).slice(0, 1) : goals;
  return (
    <span class="goals">
      {shown.map(({ goal, have, need }) => (
        <span key={goal} class={have >= need ? "met" : ""}>
          <span>{goalText(viewModel.content, goal)}</span>
          {have >= need && <Icon shape={Check} />}
          {need > 1 && (
            <bdi dir="ltr">
              {have}/{need}
            </bdi>
          )}
        </span>
      ))}
    </span>
  );
}
