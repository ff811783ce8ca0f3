import type { JSX } from "preact";
import type { TextLine } from "../../hud/tips.ts";

/** What a realm adds to the adventure's screens. */
export interface RealmExtras {
  /** On the HUD: beside its buttons, under the tracker, and under the boss's bar. */
  readonly button: JSX.Element;
  readonly below: JSX.Element;
  readonly middle: JSX.Element;
  /** In a match or a raid, which has a clock of its own and no potions. */
  readonly inContest: boolean;
  /** What leaving would cost, while a match or a raid is undecided. */
  readonly contestLoss?: TextLine | undefined;
  /** The text of a gate's button, when entering calls others to the fight. */
  readonly enterLabel?: string | undefined;
  /** Leads from the hero's menu to the realm's. */
  readonly turn: JSX.Element;
  /** Stands in the pause screen for the choice of difficulty. */
  readonly rules: JSX.Element;
  readonly isMate: (fighterId: number) => boolean;
  readonly openHeroes: () => void;
}
