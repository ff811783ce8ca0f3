import type { TextLine } from "../ui/hud/tips.ts";
import { t } from "../ui/i18n.ts";
import type { AppModel } from "../ui/model.ts";
import { toSteps } from "../world/time.ts";

/** A slower game takes fewer steps a second, each the same as ever, so its replay is like any other. */
export function localSpeed({ screen, save }: AppModel): number {
  return screen.peek().name === "play" ? save.peek().settings.gameSpeed : 0;
}

const GET_READY_STEPS = toSteps(2);
const GET_READY: TextLine = () => t("coach.getReady");

/** A fight that goes on from its middle stands still for a moment, or until the player acts, so that he can take it in. */
export class GetReady {
  #stepsLeft = 0;

  get line(): TextLine | null {
    return this.#stepsLeft > 0 ? GET_READY : null;
  }

  reset(waits: boolean): void {
    this.#stepsLeft = waits ? GET_READY_STEPS : 0;
  }

  /** Whether this step passes untaken. */
  holds(playerActs: boolean): boolean {
    if (playerActs) this.#stepsLeft = 0;
    return this.#stepsLeft > 0 && this.#stepsLeft-- > 0;
  }
}
