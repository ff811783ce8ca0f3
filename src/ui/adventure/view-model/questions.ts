import { find } from "../../../data/lookup.ts";
import type { TextLine } from "../../hud/tips.ts";
import { nameIn, t } from "../../i18n.ts";
import type { AdventureViewModel } from "./view-model.ts";

/** What a player is asked before he gives something up. */
export interface Question {
  readonly title: TextLine;
  /** Names what would be lost. */
  readonly text: TextLine;
  /** The label of the button that agrees. */
  readonly confirm: TextLine;
  readonly onConfirm: () => void;
}

/** What giving up the hero's open entry would cost him. Nothing when he has none. */
function entryLoss({ content, hero }: AdventureViewModel): TextLine | undefined {
  const { entry, purse } = hero.peek();
  if (!entry) return undefined;
  const keys = find(content.regions, entry.region)?.gate?.keys ?? 0;
  return () => {
    const covenant = t("adventure.retreat.covenant", { covenant: nameIn(content.bundles, entry.bundleId) });
    return keys > 0 ? `${covenant} ${t("adventure.retreat.keys", { count: keys, held: purse.keys })}` : covenant;
  };
}

/** Runs `leave`, which takes the hero out of his fight: at once if there is no `loss`, and otherwise after a question. */
export function askToLeave(viewModel: AdventureViewModel, loss: TextLine | undefined, leave: () => void): void {
  const [title, confirm] = [() => t("adventure.retreat.title"), () => t("adventure.outcome.retreat")];
  if (loss) viewModel.ask({ title, text: loss, confirm, onConfirm: leave });
  else leave();
}

/** `contestLoss` names the cost in a match or a raid. In a boss's fight it is the entry. */
export function askToRetreat(viewModel: AdventureViewModel, contestLoss?: TextLine): void {
  askToLeave(viewModel, contestLoss ?? entryLoss(viewModel), () => viewModel.goAnd({ type: "leave_fight" }));
}

/** At a gate, for an entry whose fight the hero is not in. */
export function askToLeaveEntry(viewModel: AdventureViewModel): void {
  const text = entryLoss(viewModel);
  const onConfirm = (): void => viewModel.order({ type: "leave_entry" });
  if (text)
    viewModel.ask({ title: () => t("adventure.retreat.entryTitle"), text, confirm: () => t("gate.leave"), onConfirm });
}
