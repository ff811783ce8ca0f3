import { find } from "../../data/lookup.ts";
import type { Line } from "../hud/tips.ts";
import { nameIn, t } from "../i18n.ts";
import type { Saga } from "./saga.ts";

/** What a player is asked before he gives something up. */
export interface Question {
  readonly title: Line;
  /** Names what would be lost. */
  readonly text: Line;
  /** The label of the button that agrees. */
  readonly confirm: Line;
  readonly onConfirm: () => void;
}

/** What giving up the hero's open entry would cost him. Nothing when he has none. */
function entryLoss({ content, hero }: Saga): Line | undefined {
  const { entry, purse } = hero.peek();
  if (!entry) return undefined;
  const keys = find(content.regions, entry.region)?.gate?.keys ?? 0;
  return () => {
    const covenant = t("adventure.retreat.covenant", { covenant: nameIn(content.bundles, entry.bundleId) });
    return keys > 0 ? `${covenant} ${t("adventure.retreat.keys", { count: keys, held: purse.keys })}` : covenant;
  };
}

/** Runs `leave`, which takes the hero out of his fight: at once if there is no `loss`, and otherwise after a question. */
export function askToLeave(saga: Saga, loss: Line | undefined, leave: () => void): void {
  const [title, confirm] = [() => t("adventure.retreat.title"), () => t("adventure.outcome.retreat")];
  if (loss) saga.ask({ title, text: loss, confirm, onConfirm: leave });
  else leave();
}

/** `contestLoss` names the cost in a match or a raid. In a boss's fight it is the entry. */
export function askToRetreat(saga: Saga, contestLoss?: Line): void {
  askToLeave(saga, contestLoss ?? entryLoss(saga), () => saga.goAnd({ type: "leave_fight" }));
}

/** At a gate, for an entry whose fight the hero is not in. */
export function askToLeaveEntry(saga: Saga): void {
  const text = entryLoss(saga);
  const onConfirm = (): void => saga.order({ type: "leave_entry" });
  if (text)
    saga.ask({ title: () => t("adventure.retreat.entryTitle"), text, confirm: () => t("gate.leave"), onConfirm });
}
